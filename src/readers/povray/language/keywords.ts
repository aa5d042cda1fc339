import { interned } from '../../interned';

const wordsOf = (text: string): string[] => text.trim().split(/\s+/).map(interned);

/** Reserved by every version, so never a name. */
export const FIRST_KEYWORDS: readonly string[] = wordsOf(`
  agate all alpha ambient bicubic_patch blob blue bounded_by box bozo brilliance bump_map bump_size bumps
  camera checker clipped_by color color_map colour colour_map component composite cubic declare default
  dents difference diffuse direction distance falloff flatness fog frequency gif gradient granite green
  height_field hexagon iff image_map include interpolate intersection inverse ior leopard light_source
  location look_at map_type marble material_map max_trace_level metallic no_shadow object octaves once onion
  phase phong phong_size plane point_at poly pot quadric quartic radius red reflection refraction right
  ripples rotate roughness scale sky smooth smooth_triangle specular sphere spotlight spotted sturm texture
  tga threshold tightness tile2 tiles translate triangle turbulence type u_steps union up use_color
  use_colour use_index v_steps water_level waves wood wrinkles`);

/** These came with 2.0. */
export const SECOND_KEYWORDS: readonly string[] = wordsOf(`
  adaptive agate_turb area_light background brick clock cone crand cylinder disc filter finish jitter lambda
  looks_like mandel merge mortar normal omega open pigment quick_color quick_colour radial rgb rgbf torus
  transform version x y z`);

/** These came with 3.0. */
export const THIRD_KEYWORDS: readonly string[] = wordsOf(`
  aa_level aa_threshold abs acos acosh adc_bailout ambient_light angle aperture arc_angle asc asin asinh
  assumed_gamma atan atan2 atanh average black_hole blur_samples break brick_size brightness case caustics
  ceil chr concat confidence conic_sweep control0 control1 cos cosh count crackle cube cubic_spline debug
  degrees distance_maximum div eccentricity else end error error_bound exp exponent fade_distance fade_power
  falloff_angle false file_exists fisheye flip floor focal_point fog_alt fog_offset fog_type global_settings
  gray_threshold hf_gray_16 hierarchy hollow hypercomplex if ifdef ifndef int irid irid_wavelength
  julia_fractal lathe linear_spline linear_sweep log low_error_factor matrix max max_intersections
  max_iteration mesh min minimum_reuse mod nearest_count no normal_map number_of_waves off offset omnimax on
  orthographic panoramic perspective pgm pi pigment_map png polygon pow ppm precision prism pwr
  quadratic_spline quaternion quilted radians radiosity rainbow ramp_wave rand range reciprocal
  recursion_limit render repeat rgbft rgbt samples scallop_wave scattering seed shadowless sin sine_wave
  sinh sky_sphere slice slope_map sor spiral1 spiral2 sqr sqrt statistics str strcmp strength strlen strlwr
  strupr substr superellipsoid switch sys t tan tanh text texture_map thickness transmit triangle_wave true
  ttf turb_depth u ultra_wide_angle v val variance vaxis_rotate vcross vdot vlength vnormalize vrotate
  warning warp while width yes`);

/** Only POV-Ray 3.0 reserved these. A scene that declares one has it as a name. */
export const RETIRED_KEYWORDS: readonly string[] = wordsOf(`
  atmosphere atmospheric_attenuation attenuating box_mapping bumpy1 bumpy2 bumpy3 constant
  cylindrical_mapping dust dust_type emitting glowing halo incidence linear max_value pattern1 pattern2
  pattern3 planar_mapping spherical_mapping spiral test_camera_1 test_camera_2 test_camera_3 test_camera_4
  track vol_with_light volume_object volume_rendered`);

/** These came after 3.0. A scene that declares one has it as a name. */
export const LATER_KEYWORDS: readonly string[] = wordsOf(`
  absorption accuracy albedo all_intersections altitude always_sample anisotropy aoi append
  area_illumination array ascii autostop b_spline bezier_spline bitwise_and bitwise_or bitwise_xor bmp
  bokeh boxed cells charset circular clock_delta clock_on collect conserve_energy contained_by coords
  cubic_wave cutaway_textures cylindrical datetime defined density debug_tag density_file density_map deprecated df3
  dimension_size dimensions dispersion dispersion_samples dist_exp double_illuminate dtag elseif emission
  evaluate expand_thresholds exr exterior extinction face_indices facets fade_color fade_colour fclose
  final_clock final_frame fopen for form frame_number fresnel function gamma gather global global_lights
  gray hdr image_height image_pattern image_width importance initial_clock initial_frame input_file_name
  inside inside_vector interior interior_texture internal intervals isosurface jpeg julia light_group ln
  load_file local macro magnet major_radius material max_extent max_gradient max_sample max_trace
  maximum_reuse media media_attenuation media_interaction mesh2 mesh_camera method metric min_extent
  mm_per_unit natural_spline no_bump_scale no_image no_radiosity no_reflection noise_generator
  normal_indices normal_vectors now number_of_sides number_of_tiles orient orientation ovus parallel
  parametric pass_through pattern pavement photons pigment_pattern planar poly_wave polynomial xyz precompute
  premultiplied pretrace_end pretrace_start prod projected_through ratio read reflection_exponent
  save_file select sint16be sint16le sint32be sint32le sint8 size slope solid spacing sphere_sweep
  spherical spline split_union square srgb srgbf srgbft srgbt steps subsurface sum target texture_list
  tiff tiling tolerance toroidal trace translucency triangular uint16be uint16le uint8 undef use_alpha
  utf8 uv_indices uv_mapping uv_vectors vertex_vectors vstr vturbulence write`);

export const SYMBOLS: readonly string[] = wordsOf('{ } ( ) [ ] < > <= >= != = + - * / ! & | ? : , ; . #');
