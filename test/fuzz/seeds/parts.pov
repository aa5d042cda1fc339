#version 3.7; global_settings { assumed_gamma 1 }
camera { location <0, 1, -4> look_at 0 angle 40 } light_source { <4, 6, -5> rgb 1 } background { rgb <.2, .3, .5> }
#declare Ball = sphere { 0, 1.2 } #default { pigment { rgb .8 } }

#declare A = array[2][3] { {1, 2, 3}, {4, 5, 6} } #declare S = seed(3); #declare I = 0;
#macro Put(P, R) #local Q = P * 2; sphere { Q, R } #end
#while (I < 3) Put(<I, rand(S), 0> / 3, A[1][I] / 9) #declare I = I + 1; #end
#for (J, 0, 2, 1) #switch (J) #case (0) #debug "a" #break #range (1, 2) #warning "b" #else #undef I #end #end
#ifdef (A[0][1]) box { 0, dimension_size(A, 2) / dimensions(A) } #elseif (1) #error "no" #else #end

#declare T = concat(str(1.5, 4, 2), vstr(3, <1, 2, 3>, ",", 0, 1), substr("abcd", 2, 2), chr(65), strupr("a\n\u0041"), datetime(0, "%Y"));
#declare N = strlen(T) + val("2") + asc("a") + strcmp(T, "b") + mod(5, 2) + div(7, 2) + pow(2, 3) + sqrt(4) + ln(2) + atan2(1, 2);
#declare V = vrotate(x, <0, 30, 0>) + vcross(x, y) + vnormalize(<1, 2, 3>) + vaxis_rotate(x, y, 20) + vturbulence(2, .5, 3, x);
#declare C = srgbft <1, .5, .2, .1, .1> * 2 + .1 red 1; #declare M = transform { rotate 20 matrix <1,0,0, 0,1,0, 0,0,1, 0,0,1> inverse }
sphere { V / 9, (N > 1 & !0 ? select(-1, 1, 2, 3) : max(1, 2)) pigment { C } transform M scale C.red / vlength(V) }

#include "colors.inc" #include "part.inc" #fopen F "data.txt" read #while (defined(F)) #read (F, A, B, C) #end
#if (file_exists("data.txt")) object { Part pigment { Red } } #end

#macro Tree(D) #if (D > 0) union { sphere { 0, .3 } object { Tree(D - 1) scale .7 translate x } } #else box { 0, 1 } #end #end Tree(3)
#declare N = <0, 0, 0>; sphere { trace(Ball, <0, 5, 0>, -y, N) + min_extent(Ball) + max_extent(Ball), 1 + inside(Ball, N) + clock }

box { -1, <1, .5, 1> rotate 30 } cylinder { 0, y, .5 open } cone { x, .5, <1, 1, 0>, .1 } plane { y, -1 } disc { z, <0, 1, -1>, 2, .5 }
torus { 1, .3 sturm scale <1, 2, 1> no_shadow } triangle { 0, x, y } smooth_triangle { 0, -z, -x, -z, y, <0, 1, -1> }
polygon { 5, <0, 0>, <1, 0>, <1, 1>, <0, 1>, <0, 0> translate -1 }

quadric { <1, 1, 1>, <0, 0, 0>, <0, 0, 0>, -1 clipped_by { box { -1, .5 } } bounded_by { clipped_by } }
poly { 2, <1, 0, 0, 0, 1, 0, 0, 1, 0, -1> translate x } polynomial { 4, xyz(4, 0, 0): 1, xyz(0, 2, 0): 1, xyz(0, 0, 2): 1, xyz(0, 0, 0): -1 }

blob { threshold .5 sphere { 0, 1.5, 1 scale 1.1 pigment { rgb x } } cylinder { -x, x, .8, strength -.3 } component 1, 1, y hierarchy off }

difference { object { Ball } merge { box { 0, 2 } sphere { -x, .5 inverse } pigment { rgbf .7 } } intersection { plane { y, 0 } torus { 1, .2 } } cutaway_textures }
union { object { Ball scale .3 } light_source { y * 2, 1 looks_like { Ball scale .1 } } split_union off translate x no_image no_reflection }
light_group { light_source { -z * 3, 1 projected_through { Ball } } box { -2, -1 } global_lights on }

#declare T = texture { pigment { rgb y } } mesh { triangle { 0, x, y uv_vectors <0, 0>, <1, 0>, <0, 1> texture { T } } smooth_triangle { 0, -z, -x, -z, y, -z } inside_vector z }
mesh2 { vertex_vectors { 4, <-1, -1, 0>, <1, -1, 0>, <1, 1, 1>, <-1, 1, 0> } normal_vectors { 1, -z } uv_vectors { 2, <0, 0>, <1, 1> }
texture_list { 2, texture { T } texture { pigment { rgb x } } } face_indices { 2, <0, 1, 2>, 0, 1, 1, <0, 2, 3>, 1 }
normal_indices { 2, <0, 0, 0>, <0, 0, 0> } uv_indices { 2, <0, 1, 1>, <0, 0, 1> } uv_mapping }

lathe { cubic_spline 5, <0, -1>, <.5, -1>, <1, 0>, <.5, 1>, <0, 1> } sor { 4, <0, -2>, <1, -1>, <.5, 1>, <0, 2> open translate x }
prism { conic_sweep bezier_spline .5, 1, 8, <0, 0>, <1, 0>, <1, 1>, <0, 1>, <0, 1>, <-1, 1>, <-1, 0>, <0, 0> translate -x }
prism { quadratic_spline -1, 0, 5, <0, 0>, <1, 0>, <1, 1>, <-1, 1>, <1, 0> }

superellipsoid { <.3, 2> } ovus { .7, .4 translate x } sphere_sweep { b_spline 4, -x, .2, y, .3, x, .2, -y, .4 tolerance .001 translate -z }
sphere_sweep { linear_spline 2, <-1, 0, -1>, .2, <1, 1, -1>, .4 }

height_field { png "picture.png" smooth water_level .1 translate -.5 scale 2 } height_field { function 4, 4 { x * y } translate -x }
text { ttf "font.ttf" "ABC" .3, <.1, 0, 0> translate -1 }

bicubic_patch { type 1 flatness .01 u_steps 2 v_steps 2 <0,0,0> <1,0,0> <2,0,1> <3,0,0> <0,1,0> <1,1,1> <2,1,0> <3,1,0>
<0,2,0> <1,2,0> <2,2,1> <3,2,0> <0,3,0> <1,3,0> <2,3,0> <3,3,1> translate -1.5 }

julia_fractal { <-.08, 0, -.8, -.03> quaternion cube max_iteration 4 precision 10 slice <0, 0, 0, 1>, .1 }
julia_fractal { <.3, .2, .1, .1> hypercomplex pwr(2, 1) max_iteration 3 precision 8 translate x }

#declare F = function(a, b) { sum(i, 1, 3, a * i) / prod(j, 1, 2, b + j) + select(a, 0, 1) } #declare P = function { pigment { bozo } }
#declare R = function { internal(76) } #declare W = function { transform { rotate 30 } } #declare Q = function { pattern { granite } }
isosurface { function { x * x + y * y + pow(z, 2) - 1 + F(x, 2) / 9 + P(x, y, z).gray / 9 + R(x, y, z) / 9 + W(x, y, z).x * Q(x, y, z) / 9 }
contained_by { box { -1, 1 } } threshold 0 accuracy .01 max_gradient 4 evaluate 1, 1.2, .9 max_trace 2 open }

#declare S = spline { natural_spline 0, <0, 0, 0> .5, <1, 1, 0> 1, <0, 1, 1> } #declare F = function { spline { cubic_spline -1, x 0, y 1, z 2, x } }
sphere { S(.3) + F(.5), .5 } parametric { function { u }, function { v }, function { u * v } <-1, -1>, <1, 1> contained_by { sphere { 0, 2 } } accuracy .01 precompute 4 x }

object { Ball pigment { wood turbulence <.3, .2, .1> octaves 3 omega .5 lambda 2 frequency 2 phase .1 poly_wave 2 color_map { [0 rgb 0] [.5 rgbt .5] [1 rgb 1] }
warp { repeat x * 2 offset y flip x } warp { black_hole 0, 1 strength 2 falloff 2 repeat 2 turbulence .2 } warp { toroidal orientation z dist_exp 1 major_radius 1 } scale .5 }
normal { crackle .5 form <-1, 1, 0> metric 3 offset .1 slope_map { [0 <0, 1>] [1 <1, 0>] } accuracy .02 } }

object { Ball texture { gradient y texture_map { [0 pigment { brick rgb 1, rgb x brick_size <1, .5, .5> mortar .1 } normal { facets coords .5 }]
[.5 pigment { mandel 20 exponent 3 interior 1, 1 exterior 2, 1 } normal { quilted 1 control0 .5 control1 1 }]
[1 pigment { average pigment_map { [1 spiral1 3] [2 julia <.3, .4>, 9] [1 tiling 5] [1 slope { y, 0, 1 altitude y, 0, 2 }] [1 agate agate_turb 1] } }] } } }

object { Ball pigment { image_map { png "picture.png" map_type 1 interpolate 2 once filter all .2 } } normal { bump_map { iff "picture.iff" use_index bump_size 2 } } }
plane { y, -1 texture { material_map { iff "picture.iff" texture { pigment { density_file df3 "cloud.df3" interpolate 2 } } texture { pigment { object { Ball rgb 1 rgb y } } } } } }
plane { z, 2 pigment { pigment_pattern { hexagon rgb 0 rgb .5 rgb 1 } } normal { average normal_map { [1 ripples 1] [2 function { sin(x) } 1] } } }

object { Ball material { texture { pigment { rgbf <1, 1, 1, .8> } finish { ambient .1 emission 0 diffuse albedo .6, .2 brilliance 2 phong 1 phong_size 40
specular .5 roughness .02 metallic .5 crand .1 reflection { .1, .5 fresnel falloff 2 exponent 1 } conserve_energy irid { .3 thickness .2 turbulence .5 } } }
texture { pigment { checker rgbt 1, rgb x } } interior { ior 1.5 caustics 1 dispersion 1.05 dispersion_samples 3 fade_distance 1 fade_power 2 fade_color x } }
interior_texture { pigment { rgbt .5 } } double_illuminate photons { target reflection on } } global_settings { max_trace_level 4 adc_bailout .01 number_of_waves 3 noise_generator 2 }

light_source { <0, 4, -2> rgb 1 spotlight point_at 0 radius 10 falloff 30 tightness 2 fade_distance 3 fade_power 2 }
light_source { <2, 4, -2> rgb 1 area_light x, z, 3, 3 adaptive 1 jitter circular orient area_illumination on }
light_source { <-2, 4, -2> rgb 1 cylinder radius 1 falloff 2 parallel point_at <0, 0, 1> shadowless } object { Ball } plane { y, -1 }

global_settings { ambient_light 1 radiosity { count 6 recursion_limit 1 error_bound 1 nearest_count 2 brightness 1 pretrace_start .5 pretrace_end .25
gray_threshold .1 minimum_reuse .02 low_error_factor .5 normal on } } object { Ball } plane { y, -1 }

object { Ball hollow pigment { rgbt 1 } interior { media { emission .3 absorption .1 scattering { 5, .2 eccentricity .3 extinction 1 } method 3 intervals 1 samples 3, 5
aa_level 2 aa_threshold .1 jitter .1 density { spherical density_map { [0 rgb 0] [1 rgb 1] } } } } }
media { scattering { 1, .02 } method 1 intervals 2 samples 1, 3 confidence .9 variance .01 ratio .9 }

fog { fog_type 2 distance 9 rgbf .5 fog_offset 0 fog_alt 1 up y turbulence .3 turb_depth .5 } sky_sphere { pigment { gradient y } emission 1 rotate 9 }
rainbow { angle 10 width 5 distance 9 direction z jitter .01 up y arc_angle 120 falloff_angle 30 color_map { [0 rgbt .5] [1 rgbf x] } } object { Ball }

#version 3.0; atmosphere { type 2 distance 20 scattering .2 samples 3 jitter .2 aa_level 2 aa_threshold .1 color rgb 1 }
sphere { 0, 1 hollow pigment { rgbt 1 } halo { dust dust_type 2 spherical_mapping poly exponent 2 max_value 1 samples 3 turbulence .2 color_map { [0 rgbt 1] [1 rgb x] } } }

#version 1.0 object { sphere { <0 0 0> 1 } texture { .05 marble color_map { [0 1 color red 1 color blue 1 alpha .5] } bumps .3 ambient .2 refraction 1 ior 1.2 } }
composite { object { plane { <0 1 0> -1 } texture { tiles { texture { color red 1 } tile2 texture { color green 1 } } } } }

camera { perspective location <0, 1, -4> direction z * 2 right x * 1.33 up y sky <0, 1, 0> look_at <0, 0, 0> aperture .2 blur_samples 2, 4 focal_point 0
confidence .9 variance .01 bokeh { pigment { rgb 1 } } normal { bumps .1 } rotate 5 scale 1 } object { Ball }

camera { fisheye location -4 * z angle 120 } camera { cylinder 2 angle 90 } camera { spherical location -3 * z angle 180 90 } object { Ball }

camera { orthographic location <0, 0, -4> right 4 * x up 3 * y look_at y / 9 } object { Ball }
