import { allocateAligned } from '../memory/arena';
import { borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { ENTRY_BYTES, Entry, halfArea, Span } from './entry';
import { NODE_BYTES, Node } from './node';
import { sieveFor } from './sieve';
import { splitBySurfaceArea, splitInHalf } from './split';

/** Below this level spans are simply halved, which bounds the depth whatever the scene. */
const DEEPEST_PRICED_LEVEL = 48;
export const MAX_TREE_DEPTH = DEEPEST_PRICED_LEVEL + 32;

/** A ray through a node enters, on average, more than this many of its children's boxes. */
const CROWDED: f32 = 1.5;

const SPAN_BYTES: usize = 80;

function spanAt(spans: usize, index: i32): Span {
  return changetype<Span>(spans + <usize>index * SPAN_BYTES);
}

/** A 4-wide tree over the entries between two addresses, with one shape to a leaf. */
export function buildTree(start: usize, end: usize, level: i32): Node {
  const mark = markScratch();
  const spans = borrowBytes(4 * SPAN_BYTES);
  spanAt(spans, 0).cover(start, end);
  const node = buildNode(spans, level);
  releaseScratch(mark);
  return node;
}

/** The first of the four spans holds the node's entries. */
function buildNode(spans: usize, level: i32): Node {
  const node = changetype<Node>(allocateAligned(NODE_BYTES, 64));
  const ownArea = halfArea(spanAt(spans, 0).min, spanAt(spans, 0).max);
  let childrenArea: f32 = 0;
  const childCount = divide(spans, level);
  const mark = markScratch();
  const childSpans = borrowBytes(4 * SPAN_BYTES);
  for (let place = 0; place < childCount; place++) {
    const span = spanAt(spans, place);
    let child = changetype<Entry>(span.start).leaf;
    if (span.count > 1) {
      memory.copy(childSpans, changetype<usize>(span), SPAN_BYTES);
      child = changetype<usize>(buildNode(childSpans, level + 1));
    }
    childrenArea += halfArea(span.min, span.max);
    node.setChild(place, child, span.min, span.max);
  }
  node.clearFrom(childCount);
  if (childrenArea > CROWDED * ownArea) node.sieve = sieveFor(node);
  releaseScratch(mark);
  return node;
}

/** Cuts the first span into as many as four, always cutting the largest next, and returns their number. */
function divide(spans: usize, level: i32): i32 {
  const total = spanAt(spans, 0).count;
  if (total <= 4) {
    let entry = spanAt(spans, 0).start;
    for (let i = 0; i < total; i++, entry += ENTRY_BYTES) spanAt(spans, i).cover(entry, entry + ENTRY_BYTES);
    return total;
  }
  for (let count = 1; count < 4; count++) {
    const span = largestDivisible(spans, count);
    const boundary =
      level < DEEPEST_PRICED_LEVEL && span.count > 2 ? splitBySurfaceArea(span) : splitInHalf(span);
    spanAt(spans, count).cover(boundary, span.end);
    span.cover(span.start, boundary);
  }
  return 4;
}

function largestDivisible(spans: usize, count: i32): Span {
  let largest = spanAt(spans, 0);
  for (let i = 1; i < count; i++) {
    const span = spanAt(spans, i);
    if (span.count === 1) continue;
    if (largest.count === 1 || halfArea(span.min, span.max) > halfArea(largest.min, largest.max))
      largest = span;
  }
  return largest;
}
