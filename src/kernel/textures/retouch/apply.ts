import { currentPlacement, PLACEMENT_BYTES } from '../../math/placements';
import { keep } from '../../memory/arena';
import { borrow, markScratch, releaseScratch } from '../../memory/scratch';
import { Hit } from '../../shading/hit';
import { MediaMaterial } from '../../shading/media/material';
import { Instance } from '../../shapes/instance';
import { ShapeKind } from '../../shapes/shape';
import { world } from '../../world';
import { Gloss, NoiseBump, Wind } from './bumps';
import { Cloud, Sky } from './clouds';
import { Blotch, CheckerInlay, Stripe } from './inlays';
import { Picture } from './picture';
import { Retouch, RetouchKind } from './retouch';
import { Site } from './site';
import { Marble, Mottle, Strata, Wood } from './tints';

/** The material and the world's normal at a hit on a compound shape, or null if nothing on the way changes them. */
export function retouched(hit: Hit): Site | null {
  if (!hasRetouches(hit)) return null;
  const site = borrow<Site>();
  site.hit = hit;
  site.material = borrow<MediaMaterial>().copy(changetype<MediaMaterial>(hit.surface));
  site.normal = hit.ownNormal.times(hit.isOnFront ? 1 : -1);
  site.point = hit.ownPoint;
  let isInnermost = true;
  for (let step = 1; step <= hit.ray.trailLength; step++) {
    const instance = instanceAt(hit, step);
    if (instance === null) continue;
    const outward = instance.worldFromObject;
    site.hereFromOwn = isInnermost ? outward : outward.after(site.hereFromOwn);
    site.point = outward.point(site.point);
    site.normal = instance.objectFromWorld.normalBack(site.normal);
    applyAll(instance.retouches, site);
    isInnermost = false;
  }
  return site;
}

/** Steps count from the leaf outwards. */
function instanceAt(hit: Hit, step: i32): Instance | null {
  const holder = step === hit.ray.trailLength ? hit.shape : hit.ray.trail(step);
  return <ShapeKind>holder.kind === ShapeKind.Instance ? changetype<Instance>(holder) : null;
}

function hasRetouches(hit: Hit): bool {
  for (let step = 1; step <= hit.ray.trailLength; step++) {
    const instance = instanceAt(hit, step);
    if (instance !== null && instance.retouches !== null) return true;
  }
  return false;
}

function applyAll(first: Retouch | null, site: Site): void {
  const normal = site.normal;
  const mark = markScratch();
  let retouch = first;
  while (retouch !== null) {
    site.hereFromEffect = currentPlacement(retouch.placements, retouch.placementCount);
    apply(retouch, site);
    site.normal = normal.copy(site.normal);
    releaseScratch(mark);
    retouch = retouch.next;
  }
}

function apply(retouch: Retouch, site: Site): void {
  const kind = retouch.kind;
  if (kind === RetouchKind.Checker) changetype<CheckerInlay>(retouch).applyTo(site);
  else if (kind === RetouchKind.Blotch) changetype<Blotch>(retouch).applyTo(site);
  else if (kind === RetouchKind.Stripe) changetype<Stripe>(retouch).applyTo(site);
  else if (kind === RetouchKind.Marble) changetype<Marble>(retouch).applyTo(site);
  else if (kind === RetouchKind.Wood) changetype<Wood>(retouch).applyTo(site);
  else if (kind === RetouchKind.Mottle) changetype<Mottle>(retouch).applyTo(site);
  else if (kind === RetouchKind.Strata) changetype<Strata>(retouch).applyTo(site);
  else if (kind === RetouchKind.Sky) changetype<Sky>(retouch).applyTo(site);
  else if (kind === RetouchKind.Cloud) changetype<Cloud>(retouch).applyTo(site);
  else if (kind === RetouchKind.NoiseBump) changetype<NoiseBump>(retouch).applyTo(site);
  else if (kind === RetouchKind.Gloss) changetype<Gloss>(retouch).applyTo(site);
  else if (kind === RetouchKind.Wind) changetype<Wind>(retouch).applyTo(site);
  else changetype<Picture>(retouch).applyTo(site);
}

/** Puts a retouch before those that an instance has. */
export function prependRetouch(
  instanceAddress: usize,
  retouchAddress: usize,
  placements: usize,
  placementCount: i32,
): void {
  const instance = changetype<Instance>(instanceAddress);
  const retouch = changetype<Retouch>(retouchAddress);
  retouch.placements = keep(placements, <usize>placementCount * PLACEMENT_BYTES);
  retouch.placementCount = placementCount;
  retouch.next = instance.retouches;
  instance.retouches = retouch;
  world.ordersShadows = true;
}
