// Draws one triangle, or one shape that has no facets, on a canvas.

import { nearestHit } from '../bvh/nearest-hit';
import { NODE_BYTES, Node, shapeOf } from '../bvh/node';
import { inverted } from '../math/transform';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { FARTHEST_HIT } from '../ray';
import { Shape } from '../shapes/shape';
import { Triangle } from '../shapes/triangle';
import { Faces } from '../shared/kinds';
import { Renderer } from '../shared/raster-kinds';
import { Area, Canvas } from './canvas';
import { boundTriangle, faceShown, fillTriangle } from './fill';
import { drawEdges } from './line';
import { centroidOf } from './listing';
import { entryOf, Note, noteIn } from './notes';
import { orderOfFacet, orderOfTriangle } from './order';
import { Placing } from './placing';
import { rayTo, viewPoint } from './view';

export function drawTriangle(canvas: Canvas, placing: Placing, triangle: Triangle): void {
  const view = placing.viewFromOwn;
  const a = view.point(triangle.corner(0));
  const b = view.point(triangle.corner(1));
  const c = view.point(triangle.corner(2));
  if (canvas.renderer === Renderer.Wireframe) {
    const entry = entryOf(triangle);
    if (canvas.needsDepth) dipInFacet(canvas, placing, triangle, noteIn(entry));
    else canvas.brush.shape = triangle;
    drawEdges(canvas, a, b, c, entry);
    return;
  }

  const bounds = borrow<Area>();
  if (!inline.always(boundTriangle(bounds, canvas, a, b, c))) return;
  const shown = faceShown(a, b, c);
  const face = placing.isMirrored ? shown ^ Faces.Both : shown;
  const isOfPatch = placing.holderNote !== null;
  const shape = isOfPatch ? changetype<Shape>(placing.holder) : changetype<Shape>(triangle);
  if (!(shape.faces & face)) return;

  const note = noteIn(entryOf(triangle));
  const lead = dipInFacet(canvas, placing, triangle, note);
  let centerDepth: f64 = 0;
  if (canvas.renderer === Renderer.Painter) {
    if (face === Faces.Back && noteIn(entryOf(shape)).hasNoBack) return;
    const anchor = view.point(centroidOf(lead));
    canvas.brush.anchor = anchor.toFloats();
    centerDepth = note.lead === null ? orderOfTriangle(a, b, c) : orderOfFacet(note, view);
  }
  fillTriangle(canvas, bounds, a, shown === Faces.Back ? b : c, shown === Faces.Back ? c : b, centerDepth);
}

/** Loads the brush with a triangle's facet, and returns the facet's lead. */
function dipInFacet(canvas: Canvas, placing: Placing, triangle: Triangle, note: Note): Triangle {
  const lead = note.lead === null ? triangle : changetype<Triangle>(note.lead);
  const patchNote = placing.holderNote;
  if (patchNote === null) dip(canvas, placing, canvas.renderer === Renderer.Painter ? lead : triangle, note);
  else {
    dip(canvas, changetype<Placing>(placing.outer), changetype<Shape>(placing.holder), patchNote);
    canvas.brush.ownFromPatch = patchNote.ownFromPatch;
  }
  canvas.brush.facet = lead;
  canvas.brush.hash = placing.hash;
  return lead;
}

function dip(canvas: Canvas, placing: Placing, shape: Shape, note: Note): void {
  const brush = canvas.brush;
  brush.shape = shape;
  brush.style = placing.styleOf(note);
  brush.holderCount = 0;
  while (placing.holder !== null) {
    brush.addHolder(changetype<Shape>(placing.holder));
    placing = changetype<Placing>(placing.outer);
  }
}

/** Finds the depth of a node's child at each pixel, from the shape itself. */
export function solveShape(canvas: Canvas, placing: Placing, node: Node, place: i32, note: Note): void {
  const shape = shapeOf(node.child(place));
  const boxed = changetype<Node>(borrowBytes(NODE_BYTES));
  boxed.sieve = null;
  boxed.clearFrom(boxed.appendFrom(0, node, 1 << place));
  const ownFromView = inverted(placing.viewFromOwn);
  dip(canvas, placing, shape, note);
  canvas.brush.facet = null;

  const mark = markScratch();
  for (let y = canvas.top; y <= canvas.bottom; y++) {
    for (let x = canvas.left; x <= canvas.right; x++) {
      const pixel = canvas.at(x, y);
      const ray = rayTo(viewPoint(x, y, 1), ownFromView);
      const unitDepth = ray.tMax;
      ray.tMin = canvas.near * unitDepth;
      ray.tMax = pixel.isEmpty ? FARTHEST_HIT : pixel.depth * unitDepth * 1.000001;
      if (nearestHit(boxed, ray) !== null) {
        canvas.brush.hash = placing.hash ^ changetype<u32>(ray.leafIn(shape));
        canvas.paint(pixel, ray.tMax / unitDepth);
      }
      releaseScratch(mark);
    }
  }
}
