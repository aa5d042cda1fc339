// Up to 3.0 these bent light by themselves. Today's file leaves that to an interior.
#ifdef (M_Vicks_Bottle_Glass)
#declare Glass_Finish = finish { Glass_Finish refraction 1 ior 1.5 }
#declare Glass = texture { Glass finish { refraction 1 ior 1.5 } }
#declare NBglass = texture { NBglass finish { refraction 1 ior 1.5 } }
#declare NBoldglass = texture { NBoldglass finish { refraction 1 ior 1.5 } }
#declare NBwinebottle = texture { NBwinebottle finish { refraction 1 ior 1.5 } }
#declare NBbeerbottle = texture { NBbeerbottle finish { refraction 1 ior 1.5 } }
#declare Ruby_Glass = texture { Ruby_Glass finish { refraction 1 ior 1.5 } }
#declare Dark_Green_Glass = texture { Dark_Green_Glass finish { refraction 1 ior 1.5 } }
#declare Yellow_Glass = texture { Yellow_Glass finish { refraction 1 ior 1.5 } }
#declare Orange_Glass = texture { Orange_Glass finish { refraction 1 ior 1.5 } }
#declare Vicks_Bottle_Glass = texture { Vicks_Bottle_Glass finish { refraction 1 ior 1.5 } }
#declare Glass2 = texture { Glass2 finish { refraction 0.85 ior 1.5 } }
#declare Glass3 = texture { Glass3 finish { refraction 0.9 ior 1.45 } }
#declare Green_Glass = texture { Green_Glass finish { refraction 0.9 ior 1.45 } }
#declare Water = texture { Water finish { refraction 0.5 ior 1.33 } }
#end

// Their old spelling.
#ifdef (Lightning_CMap2)
#ifndef (Lightening1) #declare Lightening1 = Lightning1; #end
#ifndef (Lightening2) #declare Lightening2 = Lightning2; #end
#ifndef (Lightening_CMap1) #declare Lightening_CMap1 = Lightning_CMap1; #end
#ifndef (Lightening_CMap2) #declare Lightening_CMap2 = Lightning_CMap2; #end
#end
