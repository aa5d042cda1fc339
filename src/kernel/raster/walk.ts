// Each tile finds its own facets in the tracer's tree, nearest first, so tiles need no sorting step and share nothing.

import { Group } from '../bvh/group';
import { isLeaf, Node, shapeOf } from '../bvh/node';
import { Transform } from '../math/transform';
import { borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { Instance } from '../shapes/instance';
import { ShapeKind } from '../shapes/shape';
import { Triangle } from '../shapes/triangle';
import { beginVisit, endVisit } from '../shapes/visits';
import { Faces } from '../shared/kinds';
import { Renderer } from '../shared/raster-kinds';
import { Canvas } from './canvas';
import { choosePatch, gridInView } from './detail';
import { drawTriangle, solveShape } from './facets';
import { groupWithin } from './listing';
import { entryOf, noteIn } from './notes';
import { Placing, startPlacing } from './placing';
import { raster } from './settings';
import { framesFacets } from './style';

/** Drawing an object into a tile costs at least what so many rays' visits to it would. */
const RAYS_A_VISIT = 20;

export function drawScene(canvas: Canvas, viewFromWorld: Transform): void {
  canvas.clear();
  drawNode(canvas, startPlacing(canvas, viewFromWorld), raster().root);
}

function drawNode(canvas: Canvas, placing: Placing, node: Node): void {
  let left = placing.childrenInView(node);
  if (left === 0) return;
  fetchChildren(node);
  const depths = borrowBytes(sizeof<v128>());
  v128.store(depths, placing.nearestDepths(node));
  // Sorting pays only above the leaves.
  const isOrdered = canvas.renderer < Renderer.Painter && !isLeaf(node.child(0) & node.child(1));
  const mark = markScratch();
  while (left !== 0) {
    const place = isOrdered ? nearestOf(left, depths) : ctz(left);
    left ^= 1 << place;
    if (canvas.hides(depthAt(depths, place))) continue;
    const child = node.child(place);
    if (!isLeaf(child)) drawNode(canvas, placing, changetype<Node>(child));
    else if (!(shapeOf(child).faces & Faces.Both)) continue;
    else if (<ShapeKind>shapeOf(child).kind === ShapeKind.Triangle)
      drawTriangle(canvas, placing, changetype<Triangle>(shapeOf(child)));
    else drawShape(canvas, placing, node, place);
    releaseScratch(mark);
  }
}

/** Reads both cache lines of each child at once, so that their waits overlap. WebAssembly has no prefetch. */
function fetchChildren(node: Node): void {
  const children = node.children;
  const sum =
    touch(i32x4.extract_lane(children, 0)) ^
    touch(i32x4.extract_lane(children, 1)) ^
    touch(i32x4.extract_lane(children, 2)) ^
    touch(i32x4.extract_lane(children, 3));
  store<u8>(markScratch(), sum);
}

function touch(address: usize): u8 {
  return load<u8>(address) ^ load<u8>(address, 80);
}

function depthAt(depths: usize, place: i32): f32 {
  return load<f32>(depths + <usize>place * sizeof<f32>());
}

function nearestOf(places: i32, depths: usize): i32 {
  let nearest = ctz(places);
  for (let others = places & (places - 1); others !== 0; others &= others - 1)
    nearest = select(ctz(others), nearest, depthAt(depths, ctz(others)) < depthAt(depths, nearest));
  return nearest;
}

function drawShape(canvas: Canvas, placing: Placing, node: Node, place: i32): void {
  const shape = shapeOf(node.child(place));
  const kind = <ShapeKind>shape.kind;
  const note = noteIn(entryOf(shape));
  const view = placing.viewFromOwn;
  if (note.isOpen) {
    const inner =
      kind === ShapeKind.Instance ? view.after(changetype<Instance>(shape).worldFromObject) : view;
    const group = changetype<Group>(groupWithin(changetype<usize>(shape)));
    beginVisit(RAYS_A_VISIT);
    drawNode(canvas, placing.within(canvas, shape, note, inner), group.root);
    endVisit();
    return;
  }

  const showsFacets = canvas.renderer >= Renderer.Painter || framesFacets(placing.styleOf(note));
  const coarsest = note.patch;
  if (coarsest !== null && (showsFacets || !coarsest.isRough)) {
    const placed = view.after(note.ownFromPatch);
    const isPlane = kind === ShapeKind.Plane;
    const isOfLines = canvas.renderer === Renderer.Wireframe;
    const viewFromPatch = isPlane ? gridInView(placed, isOfLines ? 2 : 1) : placed;
    // Lines out to the horizon would run together, so a wireframe has only the plane's small grid.
    const patch =
      isPlane && isOfLines ? coarsest : choosePatch(coarsest, note.misfit, viewFromPatch, showsFacets);
    if (patch !== null) {
      const inner = placing.within(canvas, shape, note, viewFromPatch);
      inner.holderNote = note;
      drawNode(canvas, inner, patch.root);
      return;
    }
  }
  if (canvas.renderer < Renderer.Painter) solveShape(canvas, placing, node, place, note);
}
