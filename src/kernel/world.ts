import { Node } from './bvh/node';
import { Camera } from './cameras/camera';
import { Light } from './lights/light';
import { rgb } from './math/color';
import { Sampler } from './sampling/sampler';
import { Shading } from './shading/shading';

/** The scene. It is written once, by the thread that builds it, and then only read. */
@unmanaged
export class World {
  background: v128 = f32x4.splat(0);
  ambientLight: v128 = f32x4.splat(0);
  root!: Node;
  lights: Light | null = null;
  lightCount: i32 = 0;
  camera!: Camera;
  shading!: Shading;
  sampler!: Sampler;
  seed: u32 = 0;
  width: i32 = 0;
  height: i32 = 0;
}

/** Below the constants, in memory that a new instance leaves alone. A fixed address saves a load at every use. */
export const world = changetype<World>(16);

export function setPicture(width: i32, height: i32, seed: u32): void {
  world.width = width;
  world.height = height;
  world.seed = seed;
}

export function setRoot(root: usize): void {
  world.root = changetype<Node>(root);
}

export function setBackground(red: f32, green: f32, blue: f32): void {
  world.background = rgb(red, green, blue);
}

export function setAmbientLight(red: f32, green: f32, blue: f32): void {
  world.ambientLight = rgb(red, green, blue);
}
