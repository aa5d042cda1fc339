import { Air } from './air/air';
import { Group } from './bvh/group';
import { Node } from './bvh/node';
import { Camera } from './cameras/camera';
import { Light } from './lights/light';
import { rgb } from './math/color';
import { Vec3 } from './math/vec3';
import { Sampler } from './sampling/sampler';
import { Shading } from './shading/shading';
import { Panorama } from './textures/panorama';

/** The scene. It is written once, by the thread that builds it, and then only read. */
@unmanaged
export class World {
  background: v128 = f32x4.splat(0);
  ambientLight: v128 = f32x4.splat(0);
  /** If there is one, it stands in for the plain background. */
  backdrop: Panorama | null = null;
  /** What a shadow ray keeps may depend on where it crosses surfaces, and in which order. Materials set it. */
  ordersShadows: bool = false;
  shapes!: Group;
  root!: Node;
  lights: Light | null = null;
  lightCount: i32 = 0;
  camera!: Camera;
  shading!: Shading;
  sampler!: Sampler;
  /** The rasteriser's settings, or 0 if the picture is only traced. */
  raster: usize = 0;
  seed: u32 = 0;
  width: i32 = 0;
  height: i32 = 0;
  air: Air | null = null;
  /** Some layered material lets light through. */
  hasClearBodies: bool = false;
}

/** Below the constants, in memory that a new instance leaves alone. A fixed address saves a load at every use. */
export const world = changetype<World>(16);

export function clearWorld(): void {
  memory.fill(changetype<usize>(world), 0, offsetof<World>());
}

/** Forgets what the next scene may not set. */
export function clearSurroundings(): void {
  world.raster = 0;
  world.background = f32x4.splat(0);
  world.backdrop = null;
  world.air = null;
  world.lights = null;
  world.lightCount = 0;
}

export function setPicture(width: i32, height: i32, seed: u32): void {
  world.width = width;
  world.height = height;
  world.seed = seed;
}

export function setShapes(group: usize): void {
  world.shapes = changetype<Group>(group);
  world.root = changetype<Group>(group).root;
}

export function setBackdrop(panorama: usize): void {
  world.backdrop = changetype<Panorama>(panorama);
}

export function backgroundToward(direction: Vec3): v128 {
  const backdrop = world.backdrop;
  return backdrop === null ? world.background : backdrop.colorToward(direction);
}

export function setBackground(red: f32, green: f32, blue: f32): void {
  world.background = rgb(red, green, blue);
}

export function setAmbientLight(red: f32, green: f32, blue: f32): void {
  world.ambientLight = rgb(red, green, blue);
}
