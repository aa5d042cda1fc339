const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** Reserved by every version, so never a name. */
export const LASTING_KEYWORDS: readonly string[] = wordsOf(`
  aa_level aa_threshold abs acos acosh adaptive adc_bailout agate agate_turb all alpha ambient
  ambient_light angle aperture arc_angle area_light asc asin asinh assumed_gamma atan atan2 atanh average
  background bicubic_patch black_hole blob blue blur_samples bounded_by box bozo break brick brick_size
  brightness brilliance bump_map bump_size bumps camera case caustics ceil checker chr clipped_by clock
  color color_map colour colour_map component composite concat cone confidence conic_sweep control0
  control1 cos cosh count crackle crand cube cubic cubic_spline cylinder debug declare default degrees
  dents difference diffuse direction disc distance distance_maximum div eccentricity else end error
  error_bound exp exponent fade_distance fade_power falloff falloff_angle false file_exists filter finish
  fisheye flatness flip floor focal_point fog fog_alt fog_offset fog_type frequency gif global_settings
  gradient granite gray_threshold green height_field hexagon hf_gray_16 hierarchy hollow hypercomplex if
  ifdef iff ifndef image_map include int interpolate intersection inverse ior irid irid_wavelength jitter
  julia_fractal lambda lathe leopard light_source linear_spline linear_sweep location log look_at
  looks_like low_error_factor mandel map_type marble material_map matrix max max_intersections
  max_iteration max_trace_level merge mesh metallic min minimum_reuse mod mortar nearest_count no
  no_shadow normal normal_map number_of_waves object octaves off offset omega omnimax on once onion open
  orthographic panoramic perspective pgm phase phong phong_size pi pigment pigment_map plane png point_at
  poly polygon pot pow ppm precision prism pwr quadratic_spline quadric quartic quaternion quick_color
  quick_colour quilted radial radians radiosity radius rainbow ramp_wave rand range reciprocal
  recursion_limit red reflection refraction render repeat rgb rgbf rgbft rgbt right ripples rotate
  roughness samples scale scallop_wave scattering seed shadowless sin sine_wave sinh sky sky_sphere slice
  slope_map smooth smooth_triangle sor specular sphere spiral1 spiral2 spotlight spotted sqr sqrt
  statistics str strcmp strength strlen strlwr strupr sturm substr superellipsoid switch sys t tan tanh
  text texture texture_map tga thickness threshold tightness tile2 tiles torus transform translate
  transmit triangle triangle_wave true ttf turb_depth turbulence type u u_steps ultra_wide_angle union up
  use_color use_colour use_index v v_steps val variance vaxis_rotate vcross vdot version vlength
  vnormalize vrotate warning warp water_level waves while width wood wrinkles x y yes z`);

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
