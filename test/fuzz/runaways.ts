// Small files that ask for endless time or memory. Each must be refused with the name of a limit.

const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');
const forEver = (body: string, before = ''): string =>
  `${before} #declare I = 0; #while (I >= 0) ${body} #declare I = I + 1; #end`;
const doubled = (first: string, next: (index: number) => string, last: string): string =>
  `${first}\n${lines(60, next)}\n${last}`;

/** An accessor with no buffer view is all zeros, however long it is. */
const zeroGltf = (vertices: number, copies: number): string =>
  JSON.stringify({
    asset: { version: '2.0' },
    extensionsUsed: ['EXT_mesh_gpu_instancing'],
    accessors: [vertices, copies].map((count) => ({ count, type: 'VEC3', componentType: 5126 })),
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    nodes: [{ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 1 } } } }],
  });

const DBW_VIEW = 'e 0 0 200 0 0 -400 0 1 0 w 0 0 0 10 .2 .9 .1';
const NFF_VIEW = 'v from 0 -5 1 at 0 0 0 up 0 0 1 angle 40 hither 1';

/** By file name, so that one can include itself. */
export const RUNAWAYS: Readonly<Record<string, string>> = {
  'idle.pov': '#while (1) #end',
  'stuck.pov': '#declare I = 0; #while (I < 9) sphere { I, 1 pigment { rgb I } } #end',
  'count.pov': forEver(''),
  'shapes.pov': forEver('sphere { I, 1 pigment { rgb I } }'),
  'triangles.pov': `mesh { ${forEver('triangle { I, x, y }')} }`,
  'smooth.pov': `mesh { ${forEver('smooth_triangle { I, x, x, y, y, z uv_vectors 0, 0, 0 }')} }`,
  'loose.pov': forEver('smooth_triangle { I, x, x, y, y, z }'),
  'members.pov': `union { ${forEver('box { 0, I rotate I translate I }')} }`,
  'painted.pov': forEver(
    'cylinder { 0, y, I texture { pigment { wood scale I } normal { bumps 1 } finish { phong 1 } } rotate I }',
  ),
  'polygons.pov': forEver(
    'object { P translate I }',
    '#declare P = polygon { 99999 #for (J, 1, 99999) <J, J * J> #end }',
  ),
  'coats.pov': `#declare A = array[9999999] #declare T = ${'texture { pigment { wood } }'.repeat(999)}
    ${forEver('#declare A[I] = texture { T scale 2 }')}`,
  'balls.pov': `blob { ${forEver('sphere { I, 1, 1 }')} }`,
  'vectors.pov': forEver('#declare P = vnormalize(vrotate(x * I, <I, 2, 3>)) + vaxis_rotate(x, y, I);'),
  'includes.pov': forEver('#include "fov.inc"'),
  'numerals.pov': forEver('#declare S = vstr(3, I / 7, ",", 0, 6);'),
  'calls.pov': forEver('#declare A = F(I);', '#declare F = function(a) { sum(i, 1, 999, sin(a * i)) }'),
  'samples.pov': forEver('#declare A = F(I, 0, 0);', '#declare F = function { pigment { granite } }'),
  'terms.pov': `#declare F = function { x ${forEver('+ y')} }`,
  'splines.pov': forEver(
    '#declare S = spline { S I, x } #declare P = S(0);',
    '#declare S = spline { -1, x }',
  ),
  'surfaces.pov': forEver('parametric { function { u }, function { v }, function { sin(99 * u * v) } 0, 1 }'),
  'terrains.pov': forEver('height_field { function 3000, 3000 { x } }'),
  'slow-field.pov': 'height_field { function 3000, 3000 { sum(i, 1, 9999, sin(x * i)) } }',
  'slow-solid.pov':
    'isosurface { function { x * x + z * z - 1 + sum(i, 1, 1000000, y / i) } max_gradient 1e6 evaluate 1, 1.2, .9 translate 3 * z }',
  'lights.pov': forEver('light_source { I, 1 }'),
  'remarks.pov': forEver('#debug S', `#declare S = "${'a\\n'.repeat(100_000)}";`),
  'string.pov': forEver('#declare S = concat(S, S);', '#declare S = "a";'),
  'separators.pov': forEver('#declare S = vstr(5, 0, S, 0, 0);', '#declare S = "a";'),
  'strings.pov': forEver(
    '#declare A[I] = strupr(S);',
    `#declare A = array[9999999] #declare S = "${'a'.repeat(900_000)}";`,
  ),
  'arrays.pov': forEver('#declare A[I] = array[29000000]', '#declare A = array[1000]'),
  'copies.pov': forEver(
    '#declare B = A #declare B[0] = 1;',
    '#declare A = array[9000000] #declare A[0] = 0;',
  ),
  'skipping.pov': forEver(`#if (0) ${'a '.repeat(100_000)} #end`),
  'comment.pov': forEver(`/* ${'a '.repeat(100_000)} */`),
  'files.pov': forEver('#if (file_exists(str(I, 0, 0))) #end'),
  'traces.pov': forEver('#declare P = trace(S, I, x);', '#declare S = sphere { 0, 1 }'),
  'self.pov': '#include "self.pov"',
  'macro.pov': '#macro A() A() #end A()',
  'macros.pov': '#macro A(N) #if (N) A(N - 1) A(N - 1) #end #end A(99)',
  'unions.pov': doubled(
    '#declare A0 = sphere { 0, 1 }',
    (i) => `#declare A${i} = union { object { A${i - 1} } object { A${i - 1} translate ${i} } }`,
    'object { A60 }',
  ),
  'merges.pov': doubled(
    '#declare A0 = sphere { 0, 1 }',
    (i) => `#declare A${i} = merge { object { A${i - 1} } object { A${i - 1} translate ${i} / 99 } }`,
    'object { A60 translate 9 * z }',
  ),
  'cutaway.pov': doubled(
    '#declare A0 = sphere { 0, 1 pigment { rgb 1 } }',
    (i) => `#declare A${i} = union { object { A${i - 1} } object { A${i - 1} } }`,
    'difference { object { A60 } box { 0, 1 } cutaway_textures }',
  ),
  'lamps.pov': doubled(
    '#declare A0 = light_source { 0, 1 }',
    (i) => `#declare A${i} = union { object { A${i - 1} } object { A${i - 1} } }`,
    'object { A60 }',
  ),
  'functions.pov': doubled(
    '#declare A0 = function { x }',
    (i) => `#declare A${i} = function { A${i - 1}(x, y, z) + A${i - 1}(y, z, x + 1) }`,
    'isosurface { function { A60(x, y, z) } }',
  ),
  'textures.pov': doubled(
    '#declare A0 = texture { pigment { rgb 1 } }',
    (i) => `#declare A${i} = texture { average texture_map { [1 A${i - 1}] [1 A${i - 1} scale 2] } }`,
    'plane { z, 1 texture { A60 } }',
  ),
  'layers.pov': doubled(
    '#declare A0 = texture { pigment { rgbt 1 } }',
    (i) => `#declare A${i} = texture { A${i - 1} } texture { A${i - 1} }`,
    'plane { z, 1 texture { A60 } }',
  ),
  'patches.pov': `#for (I, 1, 99999) bicubic_patch { type 1 u_steps 6 v_steps 6 ${lines(16, (i) => `<${i % 4}, ${i >> 2}, I + ${i % 3}>`)} } #end`,
  'field.pov': 'height_field { function 11000, 11000 { x } }',
  'mesh.pov': 'mesh2 { vertex_vectors { 2000000000, 0 } }',
  'brackets.pov': `#declare A = ${'('.repeat(99_999)}`,
  'self.ray': '#include "self.ray"',
  'macros.ray': doubled('#define A0 sphere 1 0 0 0', (i) => `#define A${i} A${i - 1} A${i - 1}`, 'A60'),
  'lists.ray': doubled(
    'name a0 sphere 1 0 0 0',
    (i) => `name a${i} list object a${i - 1} object a${i - 1} end`,
    'object a38',
  ),
  'unions.ray': doubled(
    'name a0 sphere 1 0 0 0',
    (i) => `name a${i} union object a${i - 1} object a${i - 1} end`,
    'object a25',
  ),
  'nested.ray': 'list '.repeat(99_999),
  'screen.ray': 'screen 32767 32767 sphere 1 0 0 0',
  'level.dat': `${DBW_VIEW} f 30 1 1 1 0 x 60 0 0 1 0 0 0 0 0 0 1 1 1 0 0 0 9 0 0 0 9 0`,
  'fractals.dat': `${DBW_VIEW} f 12 1 1 1 0 ${'x 60 0 0 1 0 0 0 0 0 0 1 1 1 0 0 0 9 0 0 0 9 0 '.repeat(99)}`,
  'corners.nff': `${NFF_VIEW} p 2000000000 0 0 0`,
  'size.nff': `${NFF_VIEW} resolution 32767 32767`,
  'vertices.gltf': zeroGltf(170_000_000, 1),
  'instances.gltf': zeroGltf(3, 170_000_000),
  'size.pbm': 'P4 32767 32767\n',
};
