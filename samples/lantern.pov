// A glowing lantern, a glass ball and a brass vase on a marble terrace at dusk, in POV-Ray 3.0's language.
#version 3.0
global_settings { max_trace_level 8 }

camera { location <0, 2.3, -7.5> direction 1.5*z look_at <0, 1.15, 0> }
light_source { <-12, 9, -10> color rgb <1, 0.82, 0.65> }
light_source { <8, 12, -6> color rgb <0.16, 0.2, 0.36> shadowless }

sky_sphere {
  pigment { gradient y color_map { [0 rgb <1, 0.6, 0.3>] [0.08 rgb <0.7, 0.35, 0.45>] [0.3 rgb <0.08, 0.1, 0.35>] } }
  pigment {
    bozo turbulence 0.6 scale <0.5, 0.05, 0.5>
    color_map { [0.55 rgbt 1] [0.9 rgbt <0.9, 0.5, 0.45, 0.3>] }
  }
}
fog { fog_type 2 distance 70 fog_alt 1.5 color rgb <0.95, 0.56, 0.32> }

#declare Veined = pigment {
  marble turbulence 0.9 scale 0.8 rotate 30*y
  color_map { [0 rgb <0.9, 0.87, 0.8>] [0.8 rgb <0.8, 0.75, 0.7>] [1 rgb <0.35, 0.3, 0.3>] }
}
#declare Brass = texture {
  pigment { color rgb <0.85, 0.6, 0.22> }
  finish { ambient 0.12 diffuse 0.55 brilliance 2 metallic specular 0.9 roughness 0.02 reflection 0.25 }
}

plane { y, 0 pigment { checker pigment { Veined }, pigment { color rgb <0.1, 0.16, 0.2> } scale 1.3 } finish { reflection 0.18 } }

// The lantern: a ring of bars round a halo.
union {
  #declare Bar = 0
  #while (Bar < 6)
    cylinder { <0.7, 0.2, 0>, <0.7, 2, 0>, 0.035 rotate (60*Bar + 15)*y }
    #declare Bar = Bar + 1
  #end
  cone { 0, 0.9, 0.25*y, 0.74 }
  cone { 2*y, 0.88, 2.5*y, 0.1 }
  torus { 0.2, 0.035 rotate 90*x translate 2.66*y }
  texture { Brass }
}
sphere {
  0, 1 hollow no_shadow
  pigment { color rgbt 1 }
  halo {
    emitting spherical_mapping linear turbulence 0.35 samples 16
    color_map { [0 rgbt <1, 0, 0, 1>] [0.35 rgbt <1, 0.3, 0, 0>] [1 rgbt <1, 0.9, 0.4, -2.5>] }
  }
  scale <0.6, 0.85, 0.6> translate 1.12*y
}
light_source { 1.12*y color rgb <0.7, 0.35, 0.1> fade_distance 1.5 fade_power 2 }

sphere {
  <-2.1, 0.75, -0.8>, 0.75
  pigment { color rgbf <0.85, 1, 0.95, 0.92> }
  finish { refraction 1 ior 1.5 reflection 0.12 specular 1 roughness 0.003 }
}

sor {
  8, <0.1, -0.3>, <0.42, 0>, <0.25, 0.25>, <0.62, 0.9>, <0.24, 1.5>, <0.25, 1.75>, <0.42, 1.95>, <0.6, 2.1> open
  texture { Brass normal { dents 0.5 scale 0.12 } }
  translate <2.15, 0, 0.1>
}
