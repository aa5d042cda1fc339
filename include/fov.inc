// The length of a camera's direction for each angle of view, under the names that POV-Ray 1.0 gave them.
#declare FoV_15 = (1 / tan(radians(15 / 2)));
#declare FoV_30 = (1 / tan(radians(30 / 2)));
#declare FoV_45 = (1 / tan(radians(45 / 2)));
#declare FoV_60 = (1 / tan(radians(60 / 2)));
#declare FoV_75 = (1 / tan(radians(75 / 2)));
#declare FoV_90 = (1 / tan(radians(90 / 2)));
#declare FoV_105 = (1 / tan(radians(105 / 2)));
#declare FoV_120 = (1 / tan(radians(120 / 2)));
#declare FoV_135 = (1 / tan(radians(135 / 2)));
#declare FoV_150 = (1 / tan(radians(150 / 2)));
#declare FoV_165 = (1 / tan(radians(165 / 2)));
