import { join } from 'node:path';
import { expect, test } from 'vitest';
import { blockPsnr, readPng } from '../../../support/pictures';
import { needPrograms } from '../../../support/requirements';
import { traced } from '../../../support/scenes';
import { folder, runPovray, SCENE } from './tracing';

const STAGE = `global_settings { assumed_gamma 1 max_trace_level 12 }
  camera { location <1, 3, -6> look_at 0 angle 42 }
  plane { y, -1.5 pigment { rgb 0.7 } finish { reflection 0.3 } }
  #declare Red = texture { pigment { rgb <1, 0.1, 0.1> } }
  #declare Glass = texture { pigment { rgbf <0.4, 1, 0.4, 0.8> } }
  #declare Stripes = texture { pigment { gradient <1, 0.5, 0> color_map { [0 rgb <0, 0, 1>] [1 rgb <1, 1, 0>] } scale 0.4 } }
  #declare Fan = mesh { #for (I, 0, 2499) triangle { y, vrotate(x - y, y * I * 0.144), vrotate(x - y, y * (I + 1) * 0.144) } #end }
`;
const LAMP = 'light_source { <-5, 9, -7> 1 }';
const QUAD = 'vertex_vectors { 4, <-2, -1, 0>, <2, -1, 0>, <2, 1.5, 1>, <-2, 1.5, 0> }';

const SCENES = {
  'textures move with the transforms that follow them, and parts inherit': `${LAMP}
    union { sphere { -x, 0.8 } box { 0, 1 texture { Stripes scale 2 } rotate 30 } scale <1, 1.3, 1> texture { Stripes } rotate 40*z }`,
  'shared copies wear their own textures': `${LAMP}
    object { Fan texture { Stripes } rotate 20*z translate -1.1*x } object { Fan scale <-1, 1, 1> texture { Stripes } translate 1.1*x }`,
  'each face of a turned difference keeps its texture': `${LAMP}
    difference { box { -1, 1 } box { -0.5, 2 texture { Red } } cylinder { -2*z, 2*z, 0.4 } texture { Stripes } rotate <10, 130, 0> }`,
  'cutaway faces take the texture of what they cut': `${LAMP}
    difference { union { sphere { -1.1*x, 1 texture { Red } } sphere { 1.1*x, 1 texture { Stripes } } } plane { z, -0.2 } cutaway_textures }`,
  'a merge of glass has no inner faces, and a union has': `${LAMP}
    merge { sphere { -1.5*x, 0.7 } sphere { -0.7*x, 0.7 } texture { Glass } interior { ior 1.3 } }
    union { sphere { 1.5*x, 0.7 } sphere { 0.7*x, 0.7 } texture { Glass } interior { ior 1.3 } }`,
  'spheres, boxes and tori have their own uv': `${LAMP}
    sphere { 0, 0.7 uv_mapping texture { Stripes } rotate 70 translate -1.5*x }
    box { -0.5, 0.5 uv_mapping texture { Stripes } rotate <90, 30, 0> }
    torus { 0.5, 0.25 uv_mapping texture { Stripes } rotate -60*x translate 1.5*x }`,
  "a mesh's corners blend their textures and shadows": `${LAMP}
    mesh2 { ${QUAD} texture_list { 3, texture { Red } texture { Glass } texture { Stripes } }
      face_indices { 2, <0, 1, 2>, 0, 1, 2, <0, 2, 3> } pigment { rgb 1 } rotate 15*y }`,
  "a mesh's uv and normals have indices of their own": `${LAMP}
    mesh2 { ${QUAD} normal_vectors { 2, <-1, 0, -1>, <0, 1, -1> } uv_vectors { 3, <0, 0>, <1, 0>, <1, 1> }
      texture_list { 1, texture { Stripes } } face_indices { 2, <0, 1, 2>, 0, <0, 2, 3>, 0 }
      normal_indices { 1, <0, 1, 1> } uv_indices { 2, <0, 1, 2>, <2, 0, 1> } uv_mapping rotate 15*y }`,
  'triangles of a mesh have textures and uv': `${LAMP}
    mesh { triangle { -2*x, 0, y texture { Red } } triangle { 2*x, 0, 2*y uv_vectors <0, 0>, <1, 0>, <1, 1> }
      triangle { -x, x, -y texture_list { Red Stripes Glass } } uv_mapping texture { Stripes } }`,
  'the back of a face has the interior texture': `${LAMP}
    union { triangle { -2*x, -x, y } triangle { 2*x, x, y } mesh { triangle { -x, 0, -y } triangle { x, 0, -y } }
      mesh { triangle { -2*x, -x, -y } scale <-1, 1, 1> } smooth_triangle { 2*x, -z, x, -z, y, 0.1*x - z translate z }
      mesh { smooth_triangle { -2*x, -z, -x, -z, y, 0.1*x - z } translate z }
      polygon { 4, <0, 0.5>, <0.5, 1.5>, <-0.5, 1.5>, <0, 0.5> } disc { <2, 1, 0>, z, 0.4 } sphere { <-2, -1, 0>, 0.4 inverse }
      texture { Red } interior_texture { Stripes } }`,
  "a blob blends its parts' textures": `${LAMP}
    blob { threshold 0.4 sphere { -x, 1.5, 1 texture { Stripes } scale 0.9 } cylinder { 0, x, 1, 1 texture { Glass } } sphere { y, 1, 1 }
      texture { Red } scale <1.3, 1, 1> rotate 20*z }`,
  'glass that stands on a plane shows the plane': `${LAMP}
    box { -1, 1 texture { Glass } interior { ior 1.3 } rotate -40*y translate -0.5*y }`,
  'objects hide from kinds of ray': `${LAMP}
    union { sphere { -1.5*x, 0.7 no_shadow } box { -0.5, 0.5 rotate 30 no_image } torus { 0.5, 0.2 translate 1.5*x no_reflection } texture { Red } }`,
  'only a whole difference can hide': `${LAMP}
    difference { sphere { -x, 0.8 no_shadow no_image } box { -1, 0 no_reflection } texture { Red } }
    difference { sphere { x, 0.8 } plane { z, -0.5 } no_shadow texture { Red } }`,
  'lights move with their unions, and look like objects': `
    union { light_source { y, 1 looks_like { sphere { 0, 0.3 pigment { rgb 1 } finish { ambient 1 } } } translate -z } sphere { -y, 0.6 } texture { Red } rotate 40*z }`,
  'a light shines through an object':
    'light_source { 5*y 1 projected_through { torus { 0.5, 0.2 translate 2*y } } translate 0.5*x }',
  'a light group has its own lamps': `${LAMP}
    light_group { light_source { <5, 5, -5> rgb <0, 1, 0> } sphere { -1.5*x, 0.7 pigment { rgb 1 } }
      light_group { light_source { <0, -1, -5> rgb <1, 0, 0> } sphere { 0, 0.7 pigment { rgb 1 } } global_lights on } }
    light_group { light_source { <5, 5, -5> rgb <0, 0, 1> } sphere { 1.5*x, 0.7 pigment { rgb 1 } } global_lights }`,
  'an endless shape is seen only within its bounded_by': `${LAMP}
    quadric { <1, -0.1, 1>, 0, 0, -0.2 bounded_by { sphere { 0, 1.2 } } texture { Red } translate x }
    polynomial { 4, xyz(2, 0, 0): 1, xyz(0, 0, 4): 1, xyz(0, 0, 0): -0.2 sturm bounded_by { sphere { 0, 1 } } texture { Red } translate -x }`,
};

test.for(Object.entries(SCENES))('%s, as in POV-Ray', async ([, objects], context) => {
  needPrograms(context, 'povray');
  runPovray(STAGE + objects, '+W100', '+H76', '-A');
  const { picture } = await traced(
    SCENE,
    `#version 3.7;\n${STAGE}${objects}`,
    { width: 100, height: 76 },
    { samples: 1 },
  );
  expect(blockPsnr(picture, readPng(join(folder, 'out.png')))).toBeGreaterThan(45);
});
