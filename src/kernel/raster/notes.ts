// What the rasteriser knows of a shape beyond what the tracer does. It is kept in a table by the shape's address, so
// that shapes are no larger for it, and a scene that is only traced has none of it.

import { Group } from '../bvh/group';
import { Node } from '../bvh/node';
import { Transform } from '../math/transform';
import { Vec3, vec3In } from '../math/vec3';
import { allocate, create, keep } from '../memory/arena';
import { Shape } from '../shapes/shape';
import { Triangle } from '../shapes/triangle';
import { Style } from './style';

/** Facets that stand for a shape, in a space where it is about two units wide along x and y. */
@unmanaged
export class Patch {
  root!: Node;
  /** How far the facets may lie from the true surface. */
  error: f64 = 0;
  finer: Patch | null = null;
  /** It may lack details, so the z-buffer does better without it. */
  isRough: bool = false;
}

@unmanaged
export class Note {
  /** The box round a facet that has several triangles, and its centre of mass. */
  min: v128 = f32x4.splat(0);
  max: v128 = f32x4.splat(0);
  centerX: f64 = 0;
  centerY: f64 = 0;
  centerZ: f64 = 0;
  /** The triangle that stands for such a facet. */
  lead: Triangle | null = null;
  style: Style | null = null;
  /** The coarsest, for a shape that is no triangle. */
  patch: Patch | null = null;
  ownFromPatch!: Transform;
  /** Adds to the patches' errors. */
  misfit: f32 = 0;
  /** The painter leaves out its back faces, even if the tracer shows them. */
  hasNoBack: bool = false;
  /** It is an instance or a solid whose members have notes, and are drawn one by one. */
  isOpen: bool = false;

  @inline get center(): Vec3 {
    return vec3In(this, offsetof<Note>('centerX'));
  }
}

/** An entry is a note's address, in whose low bits a triangle has those of its edges that lie within its facet. */
const INNER_EDGES: usize = 7;

const PAGE_BITS: usize = 16;
const PAGE_BYTES: usize = 1 << PAGE_BITS;
/** Shapes lie at multiples of 16 bytes, and an entry takes 4. */
const BYTES_PER_ENTRY_BYTE: usize = 4;

/** The address of the entries for each page of memory that has any. */
let pages: usize = 0;

export function noteTable(): usize {
  if (pages === 0) pages = allocate((1 << (32 - PAGE_BITS)) * sizeof<usize>());
  return pages;
}

export function useNoteTable(table: usize): void {
  pages = table;
}

function pageSlot(shape: Shape): usize {
  return pages + (changetype<usize>(shape) >> PAGE_BITS) * sizeof<usize>();
}

function placeInPage(shape: Shape): usize {
  return (changetype<usize>(shape) & (PAGE_BYTES - 1)) / BYTES_PER_ENTRY_BYTE;
}

/** Every shape that is drawn has one. */
export function entryOf(shape: Shape): usize {
  return load<usize>(load<usize>(pageSlot(shape)) + placeInPage(shape));
}

export function noteIn(entry: usize): Note {
  return changetype<Note>(entry & ~INNER_EDGES);
}

export function setEntry(shape: Shape, entry: usize): void {
  noteTable();
  if (load<usize>(pageSlot(shape)) === 0)
    store<usize>(pageSlot(shape), allocate(PAGE_BYTES / BYTES_PER_ENTRY_BYTE));
  store<usize>(load<usize>(pageSlot(shape)) + placeInPage(shape), entry);
}

/** `style` may be 0. */
export function createNote(style: usize, hasNoBack: bool, isOpen: bool): usize {
  const note = create<Note>();
  note.style = changetype<Style | null>(style);
  note.hasNoBack = hasNoBack;
  note.isOpen = isOpen;
  return changetype<usize>(note);
}

export function copyNote(note: Note): Note {
  return changetype<Note>(keep(changetype<usize>(note), offsetof<Note>()));
}

/** The group's triangles must have their notes. `finer` may be 0. */
export function createPatch(group: usize, error: f64, finer: usize, isRough: bool): usize {
  const patch = create<Patch>();
  patch.root = changetype<Group>(group).root;
  patch.error = error;
  patch.finer = changetype<Patch | null>(finer);
  patch.isRough = isRough;
  return changetype<usize>(patch);
}

export function setPatch(shape: usize, patch: usize, ownFromPatch: usize, misfit: f32): void {
  const note = copyNote(noteIn(entryOf(changetype<Shape>(shape))));
  note.misfit = misfit;
  note.patch = changetype<Patch>(patch);
  note.ownFromPatch = changetype<Transform>(keep(ownFromPatch, offsetof<Transform>()));
  setEntry(changetype<Shape>(shape), changetype<usize>(note));
}
