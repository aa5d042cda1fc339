// retroray's own colors.inc, used when POV-Ray's is not installed. The names and shades are the customary ones.
#ifndef (Colors_Inc_Temp)
#declare Colors_Inc_Temp = version;
#version 3.5;

#declare Black = rgb 0;
#declare White = rgb 1;
#declare Clear = rgbf 1;
#declare Red = rgb x;
#declare Green = rgb y;
#declare Blue = rgb z;
#declare Cyan = rgb 1 - x;
#declare Magenta = rgb 1 - y;
#declare Yellow = rgb 1 - z;

#declare Gray05 = rgb 0.05;
#declare Gray10 = rgb 0.1;
#declare Gray15 = rgb 0.15;
#declare Gray20 = rgb 0.2;
#declare Gray25 = rgb 0.25;
#declare Gray30 = rgb 0.3;
#declare Gray35 = rgb 0.35;
#declare Gray40 = rgb 0.4;
#declare Gray45 = rgb 0.45;
#declare Gray50 = rgb 0.5;
#declare Gray55 = rgb 0.55;
#declare Gray60 = rgb 0.6;
#declare Gray65 = rgb 0.65;
#declare Gray70 = rgb 0.7;
#declare Gray75 = rgb 0.75;
#declare Gray80 = rgb 0.8;
#declare Gray85 = rgb 0.85;
#declare Gray90 = rgb 0.9;
#declare Gray95 = rgb 0.95;

#declare Aquamarine = rgb <112, 219, 147>/255;
#declare BakersChoc = rgb <36, 20, 9>/100;
#declare BlueViolet = rgb <159, 95, 159>/255;
#declare Brass = rgb <71, 65, 26>/100;
#declare BrightGold = rgb <85, 85, 10>/100;
#declare Bronze = rgb <55, 47, 14>/100;
#declare Bronze2 = rgb <65, 49, 24>/100;
#declare Brown = rgb <165, 42, 42>/255;
#declare CadetBlue = rgb <95, 159, 159>/255;
#declare CoolCopper = rgb <85, 53, 10>/100;
#declare Copper = rgb <72, 45, 20>/100;
#declare Coral = rgb <255, 127, 0>/255;
#declare CornflowerBlue = rgb <66, 66, 111>/255;
#declare DarkBrown = rgb <36, 25, 20>/100;
#declare DarkGreen = rgb <47, 79, 47>/255;
#declare DarkOliveGreen = rgb <79, 79, 47>/255;
#declare DarkOrchid = rgb <153, 50, 204>/255;
#declare DarkPurple = rgb <53, 12, 47>/100;
#declare DarkSlateBlue = rgb <30.5, 35, 142>/255;
#declare DarkSlateGray = rgb <47, 79, 79>/255;
#declare DarkSlateGrey = rgb <47, 79, 79>/255;
#declare DarkTan = rgb <59, 41, 31>/100;
#declare DarkTurquoise = rgb <112, 147, 219>/255;
#declare DarkWood = rgb <52, 37, 26>/100;
#declare DimGray = rgb <84, 84, 84>/255;
#declare DimGrey = rgb <84, 84, 84>/255;
#declare DkGreenCopper = rgb <29, 46, 43>/100;
#declare DustyRose = rgb <52, 39, 39>/100;
#declare Feldspar = rgb <82, 57, 46>/100;
#declare Firebrick = rgb <142, 35, 35>/255;
#declare Flesh = rgb <96, 80, 69>/100;
#declare ForestGreen = rgb <35, 142, 35>/255;
#declare Gold = rgb <204, 127, 50>/255;
#declare Goldenrod = rgb <219, 219, 112>/255;
#declare Gray = rgb <192, 192, 192>/255;
#declare GreenCopper = rgb <32, 49, 46>/100;
#declare GreenYellow = rgb <147, 219, 112>/255;
#declare Grey = rgb <192, 192, 192>/255;
#declare HuntersGreen = rgb <13, 37, 31>/100;
#declare IndianRed = rgb <79, 47, 47>/255;
#declare Khaki = rgb <159, 159, 95>/255;
#declare LightBlue = rgb <191, 216, 216>/255;
#declare LightGray = rgb <168, 168, 168>/255;
#declare LightGrey = rgb <168, 168, 168>/255;
#declare LightSteelBlue = rgb <143, 143, 188>/255;
#declare LightWood = rgb <91, 76, 65>/100;
#declare Light_Purple = rgb <87, 58, 98>/100;
#declare LimeGreen = rgb <50, 204, 50>/255;
#declare MandarinOrange = rgb <89, 47, 20>/100;
#declare Maroon = rgb <142, 35, 107>/255;
#declare Med_Purple = rgb <73, 16, 96>/100;
#declare MediumAquamarine = rgb <50, 204, 153>/255;
#declare MediumBlue = rgb <50, 50, 204>/255;
#declare MediumForestGreen = rgb <107, 142, 35>/255;
#declare MediumGoldenrod = rgb <234, 234, 173>/255;
#declare MediumOrchid = rgb <147, 112, 219>/255;
#declare MediumSeaGreen = rgb <66, 111, 66>/255;
#declare MediumSlateBlue = rgb <127, 0, 255>/255;
#declare MediumSpringGreen = rgb <127, 255, 0>/255;
#declare MediumTurquoise = rgb <112, 219, 219>/255;
#declare MediumVioletRed = rgb <219, 112, 147>/255;
#declare MediumWood = rgb <65, 50, 39>/100;
#declare Mica = Black;
#declare MidnightBlue = rgb <47, 47, 79>/255;
#declare Navy = rgb <35, 35, 142>/255;
#declare NavyBlue = rgb <35, 35, 142>/255;
#declare NeonBlue = rgb <30, 30, 100>/100;
#declare NeonPink = rgb <100, 43, 78>/100;
#declare NewMidnightBlue = rgb <0, 0, 61>/100;
#declare NewTan = rgb <92, 78, 62>/100;
#declare OldGold = rgb <81, 71, 23>/100;
#declare Orange = rgb <100, 50, 0>/100;
#declare OrangeRed = rgb <100, 25, 0>/100;
#declare Orchid = rgb <219, 112, 219>/255;
#declare PaleGreen = rgb <143, 188, 143>/255;
#declare Pink = rgb <188, 143, 143>/255;
#declare Plum = rgb <234, 173, 234>/255;
#declare Quartz = rgb <85, 85, 95>/100;
#declare RichBlue = rgb <35, 35, 67>/100;
#declare Salmon = rgb <111, 66, 66>/255;
#declare Scarlet = rgb <55, 9, 9>/100;
#declare SeaGreen = rgb <35, 142, 107>/255;
#declare SemiSweetChoc = rgb <42, 26, 15>/100;
#declare Sienna = rgb <142, 107, 35>/255;
#declare Silver = rgb <90, 91, 98>/100;
#declare SkyBlue = rgb <50, 153, 204>/255;
#declare SlateBlue = rgb <0, 127, 255>/255;
#declare SpicyPink = rgb <100, 11, 68>/100;
#declare SpringGreen = rgb <0, 255, 127>/255;
#declare SteelBlue = rgb <35, 107, 142>/255;
#declare SummerSky = rgb <22, 69, 87>/100;
#declare Tan = rgb <219, 147, 112>/255;
#declare Thistle = rgb <216, 191, 216>/255;
#declare Turquoise = rgb <173, 234, 234>/255;
#declare VLightGray = rgb <80, 80, 80>/100;
#declare VLightGrey = rgb <80, 80, 80>/100;
#declare VeryDarkBrown = rgb <35, 16, 14>/100;
#declare Very_Light_Purple = rgb <94, 81, 99>/100;
#declare Violet = rgb <79, 47, 79>/255;
#declare VioletRed = rgb <204, 50, 153>/255;
#declare Wheat = rgb <216, 216, 191>/255;
#declare YellowGreen = rgb <153, 204, 50>/255;

// The pure colour of a hue in degrees.
#macro CH2RGB(Hue)
  #local Sextant = 6 * (Hue / 360 - floor(Hue / 360));
  #local Ramps = <abs(Sextant - 3) - 1, 2 - abs(Sextant - 2), 2 - abs(Sextant - 4)>;
  <max(0, min(1, Ramps.x)), max(0, min(1, Ramps.y)), max(0, min(1, Ramps.z))>
#end

// The hue of a colour, given its largest channel and the gap from that to its smallest.
#macro CRGB2H(Shade, Largest, Gap)
  #if (Gap <= 0) #local Sextant = 0;
  #elseif (Shade.x = Largest) #local Sextant = (Shade.y - Shade.z) / Gap;
  #elseif (Shade.y = Largest) #local Sextant = (Shade.z - Shade.x) / Gap + 2;
  #else #local Sextant = (Shade.x - Shade.y) / Gap + 4;
  #end
  (60 * Sextant)
#end

// These four keep filter and transmit as they are.
#macro CHSV2RGB(Given)
  #local In = color Given;
  #local Out = In.blue * (1 + In.green * (CH2RGB(In.red) - 1));
  <Out.x, Out.y, Out.z, In.filter, In.transmit>
#end

#macro CHSL2RGB(Given)
  #local In = color Given;
  #local Out = In.blue + In.green * (1 - abs(2 * In.blue - 1)) * (CH2RGB(In.red) - 0.5);
  <Out.x, Out.y, Out.z, In.filter, In.transmit>
#end

#macro CRGB2HSV(Given)
  #local In = color Given;
  #local Top = max(In.red, In.green, In.blue);
  #local Gap = Top - min(In.red, In.green, In.blue);
  <CRGB2H(In, Top, Gap), (Top > 0 ? Gap / Top : 0), Top, In.filter, In.transmit>
#end

#macro CRGB2HSL(Given)
  #local In = color Given;
  #local Top = max(In.red, In.green, In.blue);
  #local Gap = Top - min(In.red, In.green, In.blue);
  #local Light = Top - Gap / 2;
  <CRGB2H(In, Top, Gap), (Gap > 0 ? Gap / (1 - abs(2 * Light - 1)) : 0), Light, In.filter, In.transmit>
#end

#version Colors_Inc_Temp;
#end
