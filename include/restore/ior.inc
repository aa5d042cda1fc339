// The refractive indices that ior.inc had before 3.0.
#ifndef (Air_Ior) #declare Air_Ior = 1.000292; #end
#ifndef (Water_Ior) #declare Water_Ior = 1.33; #end
#ifndef (Crown_Glass_Ior) #declare Crown_Glass_Ior = 1.51; #end
#ifndef (Flint_Glass_Ior) #declare Flint_Glass_Ior = 1.71; #end
#ifndef (Diamond_Ior) #declare Diamond_Ior = 2.47; #end
