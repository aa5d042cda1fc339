// Up to 3.0 these bent light by themselves. Today's file leaves that to an interior.
#ifdef (Glass_Old_Inc_Temp)
#declare F_Glass1 = finish { F_Glass1 refraction 1 ior 1.5 }
#declare F_Glass2 = finish { F_Glass2 refraction 0.85 ior 1.5 }
#declare F_Glass3 = finish { F_Glass3 refraction 0.9 ior 1.45 }
#declare F_Glass4 = finish { F_Glass4 refraction 1 ior 1.5 }
#declare T_Glass1 = texture { T_Glass1 finish { refraction 1 ior 1.5 } }
#declare T_Glass4 = texture { T_Glass4 finish { refraction 1 ior 1.5 } }
#declare T_Old_Glass = texture { T_Old_Glass finish { refraction 1 ior 1.5 } }
#declare T_Winebottle_Glass = texture { T_Winebottle_Glass finish { refraction 1 ior 1.5 } }
#declare T_Beerbottle_Glass = texture { T_Beerbottle_Glass finish { refraction 1 ior 1.5 } }
#declare T_Ruby_Glass = texture { T_Ruby_Glass finish { refraction 1 ior 1.5 } }
#declare T_Dark_Green_Glass = texture { T_Dark_Green_Glass finish { refraction 1 ior 1.5 } }
#declare T_Yellow_Glass = texture { T_Yellow_Glass finish { refraction 1 ior 1.5 } }
#declare T_Orange_Glass = texture { T_Orange_Glass finish { refraction 1 ior 1.5 } }
#declare T_Vicksbottle_Glass = texture { T_Vicksbottle_Glass finish { refraction 1 ior 1.5 } }
#declare T_Glass2 = texture { T_Glass2 finish { refraction 0.85 ior 1.5 } }
#declare T_Glass3 = texture { T_Glass3 finish { refraction 0.9 ior 1.45 } }
#declare T_Green_Glass = texture { T_Green_Glass finish { refraction 0.9 ior 1.45 } }
#end
