import { Transform } from '../../math/transform';
import { Vec3 } from '../../math/vec3';
import { borrow } from '../../memory/scratch';
import { geometricNormal } from '../../shapes/dispatch';
import { Hit } from '../hit';
import { Finish } from './finish';
import { Interior } from './interior';
import { LayeredMaterial } from './material';
import { Path } from './path';
import { layeredShading } from './settings';
import { Layer } from './texture';

/** It bounds the scratch memory that each hit takes. */
export const MOST_LAMPS_KEPT = 256;

/** What the layers and blended textures at one hit can share, since it is costly to find. */
@unmanaged
export class Findings {
  /** Along the rays that an unbumped normal gives. Each was traced for a weight, which is 0 until then. */
  mirrored: v128 = f32x4.splat(0);
  passed: v128 = f32x4.splat(0);
  bounceLight: v128 = f32x4.splat(0);
  mirroredWeight: f32 = 0;
  passedWeight: f32 = 0;
  passedInterior: Interior | null = null;
  hasBounceLight: bool = false;
  /** A colour for each of the first lamps, after shadows. Its fourth lane is not 0 until it is known. */
  lampLight: usize = 0;
}

/** A hit that is being shaded. */
@unmanaged
export class Site {
  /** These describe the layer in hand. */
  pigment: v128 = f32x4.splat(0);
  opacity: f32 = 0;
  filmThickness: f32 = 0;
  finish!: Finish;
  normal!: Vec3;
  mirrored!: Vec3;

  hit!: Hit;
  path!: Path;
  /** The smooth normal, turned to face the ray. */
  facing!: Vec3;
  /** Null where there is only one layer. */
  findings: Findings | null = null;
  /** For a shadow ray, the distance from the last surface that it passed. For any other, negative. */
  shadowStretch: f64 = 0;

  @inline get material(): LayeredMaterial {
    return changetype<LayeredMaterial>(this.hit.surface);
  }

  /** A layer's normal, with its bumps. */
  normalOf(layer: Layer, point: Vec3, textureFromWorld: Transform | null): Vec3 {
    const bumps = layer.normal;
    if (bumps === null) return this.facing;
    const hit = this.hit;
    if (layeredShading().bumpsFacingNormal) return bumps.perturb(this.facing, point, textureFromWorld, hit);
    return hit.facing(bumps.perturb(leafNormal(hit), point, textureFromWorld, hit));
  }
}

/** The smooth normal as the innermost shape has it, even if a combination has turned that inside out. */
function leafNormal(hit: Hit): Vec3 {
  const isTurned =
    hit.shape.isCompound && geometricNormal(hit.leaf, hit.ownPoint, hit.ray).dot(hit.ownNormal) < 0;
  return isTurned ? hit.smoothNormal.times(-1) : hit.smoothNormal;
}

export function startSite(hit: Hit, path: Path, facing: Vec3): Site {
  const site = borrow<Site>();
  site.hit = hit;
  site.path = path;
  site.facing = facing;
  site.findings = null;
  return site;
}
