// From a hit to the stacks of layers that lie there, through blended materials and patterns of textures.

import { black, scaled } from '../../math/color';
import { lesser } from '../../math/scalar';
import { Transform } from '../../math/transform';
import { Vec3 } from '../../math/vec3';
import { borrow, borrowBytes } from '../../memory/scratch';
import { sharesAt } from '../../shapes/shares';
import { uvOf } from '../../shapes/uv';
import { world } from '../../world';
import { composed } from '../frames';
import { Hit, materialFromWorld } from '../hit';
import { LayeredMaterial } from './material';
import { Path } from './path';
import { stackFilter } from './shadow-filter';
import { Findings, MOST_LAMPS_KEPT, Site, startSite } from './site';
import { stackColor } from './stack';
import { Texture } from './texture';

/** A blended part that counts for less than this is left out. */
const LEAST_SHARE = 0.003;

export function texturedColor(hit: Hit, path: Path): v128 {
  const site = startSite(hit, path, hit.facing(hit.smoothNormal));
  const material = site.material;
  const top = material.texture.top;
  if (top === null || top.below !== null || material.isBlended) site.findings = startFindings(material);
  site.shadowStretch = -1;
  return blendedColor(site);
}

/** What a shadow ray keeps of its light. It has come `stretch` from the last surface. */
export function texturedFilter(hit: Hit, path: Path, stretch: f64): v128 {
  const site = startSite(hit, path, hit.facing(hit.smoothNormal));
  site.shadowStretch = stretch;
  return blendedColor(site);
}

function startFindings(material: LayeredMaterial): Findings {
  const findings = borrow<Findings>();
  findings.mirroredWeight = 0;
  findings.passedWeight = 0;
  findings.hasBounceLight = false;
  const bytes = <usize>lesser(world.lightCount + material.localLampCount, MOST_LAMPS_KEPT) * sizeof<v128>();
  findings.lampLight = borrowBytes(bytes);
  for (let at: usize = 0; at < bytes; at += sizeof<v128>())
    store<v128>(findings.lampLight + at, f32x4.splat(1));
  return findings;
}

function blendedColor(site: Site): v128 {
  let share = site.material.isBlended ? sharesAt(site.hit) : null;
  if (share === null) return materialColor(site, site.material, materialFromWorld(site.hit));
  let sum = black();
  while (share !== null) {
    if (share.weight >= LEAST_SHARE) {
      const color = materialColor(site, changetype<LayeredMaterial>(share.surface), share.fromWorld);
      sum = f32x4.add(sum, scaled(color, share.weight));
    }
    share = share.next;
  }
  return sum;
}

function materialColor(site: Site, material: LayeredMaterial, listFromWorld: Transform | null): v128 {
  const hit = site.hit;
  const isFront = site.facing === hit.smoothNormal;
  const texture = isFront ? material.texture : material.backTexture;
  if (material.isUvMapped) return textureColor(site, texture, uvOf(hit), null);
  const fromWorld = composed(
    listFromWorld,
    isFront ? material.textureFromList : material.backTextureFromList,
  );
  return textureColor(site, texture, fromWorld === null ? hit.point : fromWorld.point(hit.point), fromWorld);
}

function textureColor(site: Site, texture: Texture, point: Vec3, fromWorld: Transform | null): v128 {
  if (texture.top !== null) {
    return site.shadowStretch < 0
      ? stackColor(site, texture, point, fromWorld)
      : stackFilter(site, texture, point, fromWorld);
  }
  const choice = texture.patterned.choose(point, site.hit);
  const entryFromWorld = texture.patterned.frameWithin(fromWorld);
  let sum = black();
  for (let index = 0; index < choice.count; index++) {
    const weight = choice.weight(index);
    if (weight === 0) continue;
    const color = textureColor(site, changetype<Texture>(choice.entry(index)), choice.point, entryFromWorld);
    sum = f32x4.add(sum, scaled(color, weight));
  }
  return sum;
}
