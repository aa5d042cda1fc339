// Before 3.0, colors.inc also named the kinds of map_type and interpolate.
#if (version < 3)
#ifndef (Plane_Map) #declare Plane_Map = 0; #end
#ifndef (Sphere_Map) #declare Sphere_Map = 1; #end
#ifndef (Cylinder_Map) #declare Cylinder_Map = 2; #end
#ifndef (Torus_Map) #declare Torus_Map = 5; #end
#ifndef (Bi) #declare Bi = 2; #end
#ifndef (Norm) #declare Norm = 4; #end
#end
