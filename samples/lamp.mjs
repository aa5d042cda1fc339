// A lamp on an octagonal table:  retroray lamp.mjs --ham --lace
import {
  buildScene,
  collection,
  cylinder,
  grid,
  group,
  hermite,
  prism,
  revolve,
  sphere,
  wood,
} from 'retroray';

const brass = { color: '#e0ac48', ambience: 0.9, specularity: 0.9, specularIndex: 30, mirror: 0.15 };
const glaze = { color: '#2a7fc0', ambience: 0.9, specularity: 1, specularIndex: 60, mirror: 0.12 };
const paper = { color: '#ffdca0', diffusion: 0.4, translucency: 0.85, transparency: 0.25 };
const glow = { color: [1.6, 1.45, 1.1], lightSource: 0.75 };

// The lamp's body: a radius and a height for each point that its curve goes through.
const outline = [
  [0.3, 0.08],
  [0.28, 0.22],
  [0.52, 0.6],
  [0.48, 0.92],
  [0.2, 1.24],
  [0.17, 1.42],
];
const body = revolve(hermite(outline, { steps: 5 })).with(glaze);
const foot = cylinder({ radius: 0.44, topRadius: 0.33, height: 0.09 }).with(brass);
const collar = cylinder({ radius: 0.18, topRadius: 0.06, height: 0.08 });
const tube = group(collar, cylinder({ radius: 0.045, height: 0.5 })).with(brass);
const bulb = sphere({ radius: 0.2 }).with(glow);
const shade = prism({ sides: 24, radius: 0.98, topRadius: 0.46, height: 0.9, open: true }).with(paper);
const lamp = group(foot, body, tube.move([0, 0, 1.42]), bulb.move([0, 0, 2.1]), shade.move([0, 0, 1.78]));

// Wood's rings lie round z, which suits the legs. For the top, the trunk is laid on its side.
const oak = wood({ grain: 0.11, roughness: 0.3, colors: ['#c07c3c', '#b06c30', '#84481e'] });
const polish = { texture: oak.rotate('y', 87).move([0, 0.2, -0.5]), specularity: 0.3, mirror: 0.12 };
const top = prism({ sides: 8, radius: 1.9, height: 0.14 }).move([0, 0, -0.14]);
const apron = prism({ sides: 8, radius: 1.6, height: 0.24 }).move([0, 0, -0.38]);
const leg = cylinder({ radius: 0.08, topRadius: 0.16, height: 1.82 }).with({ texture: oak });
const legs = [45, 135, 225, 315].map((degrees) => leg.move([1.3, 0, -2.2]).rotate('z', degrees));
const table = group(top, apron, legs).with(polish);

const panel = grid({ size: [18, 9], columns: 12, rows: 6 });
const wall = panel.rotate('x', 90).move([0, 2.4, 2.3]).with({ color: '#6a9484' });
const floor = panel.move([0, -2.1, -2.2]).with({ color: '#a85a48' });

export default buildScene(collection(lamp, table, group(wall, floor)), {
  camera: { position: [2.2, -9, 3.3], focus: [0, 0, 0.95], lens: 56 },
  lights: [{ position: [-5, -8, 5], color: '#c4d0ff', brightness: 0.5, radius: 0.6 }],
  ambient: 0.55,
});
