import { addToGroup, Group } from '../bvh/group';
import { vec3At, vec3FromFloats } from '../math/vec3';
import { create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Faces, InsideRule } from '../shared/kinds';
import { Box } from './box';
import { Combination, Operand } from './combination';
import { createCompound, Shape, ShapeKind } from './shape';
import { createSolid } from './solid';

/**
 * `groups` is an array of the addresses of those that the whole lies within: first the `seenCount` that show their
 * surfaces, then those that only clip. After these `groupCount` come the gates.
 * `corners` holds the least and the greatest corner of a box that the host knows
 * the whole to lie in. `surface` may be 0.
 */
export function addCombination(
  surface: usize,
  faces: Faces,
  groups: usize,
  groupCount: i32,
  seenCount: i32,
  gateCount: i32,
  cutAddress: usize,
  isUnion: bool,
  corners: usize,
): void {
  const cut = changetype<Group>(cutAddress);
  let areOpaque: bool = cut.isOpaque;
  let areUnbound: bool = cut.isUnbound;
  // The surfaces lie in the box round all of them, and in that of each operand whose inside has one.
  let hullMin = cut.min;
  let hullMax = cut.max;
  let min = f32x4.splat(-Infinity);
  let max = f32x4.splat(Infinity);
  let spills: bool = !isUnion || cut.spillers !== null;
  for (let index = 0; index < groupCount; index++) {
    const group = groupAt(groups, index);
    if (index < seenCount) {
      areOpaque = areOpaque && group.isOpaque;
      areUnbound = areUnbound || group.isUnbound;
    }
    hullMin = f32x4.pmin(hullMin, group.min);
    hullMax = f32x4.pmax(hullMax, group.max);
    if (group.spillers !== null) continue;
    spills = false;
    min = f32x4.pmax(min, group.min);
    max = f32x4.pmin(max, group.max);
  }
  min = f32x4.pmax(min, hullMin);
  max = f32x4.pmin(max, hullMax);
  const tightMin = f32x4.pmax(min, vec3At(corners, 0).toFloats());
  const tightMax = f32x4.pmin(max, vec3At(corners, 1).toFloats());
  if (i32x4.bitmask(f32x4.gt(tightMin, tightMax)) & 7) return;

  const combination = createCompound<Combination>(
    ShapeKind.Combination,
    surface,
    faces,
    areOpaque,
    areUnbound,
  );
  if (cut.count > 0) combination.cut = cut;
  combination.isUnion = isUnion;
  combination.spills = spills;
  combination.isSealed = cut.areSealed;
  combination.isConvex = cut.count === 0;
  // Each goes in front of those that are there, so the clips come last. Convex ones come first: they are quick to
  // test, and shorten the search of the others.
  for (let index = groupCount - 1; index >= 0; index--) {
    const group = groupAt(groups, index);
    if (index >= seenCount || !isConvex(group)) addOperand(combination, group, index < seenCount);
  }
  for (let index = seenCount - 1; index >= 0; index--) {
    if (isConvex(groupAt(groups, index))) addOperand(combination, groupAt(groups, index), true);
  }
  for (let index = 0; index < gateCount; index++) {
    const gate = createOperand(groupAt(groups, groupCount + index), false);
    gate.next = combination.gates;
    combination.gates = gate;
    combination.isSealed = false;
  }
  if (groupCount > seenCount) combination.trim = createTrim(min, max);
  addToGroup(combination, tightMin, tightMax);
}

function groupAt(groups: usize, index: i32): Group {
  return load<Group>(groups + <usize>index * sizeof<usize>());
}

function isConvex(group: Group): bool {
  const only = group.only;
  return only === null ? false : only.isConvex && only.isSealed;
}

function createOperand(group: Group, isSeen: bool): Operand {
  const only = group.only;
  const operand = create<Operand>();
  operand.shape = only === null ? <Shape>createSolid(0, Faces.Both, group, InsideRule.Members) : only;
  operand.isSeen = isSeen;
  return operand;
}

function addOperand(combination: Combination, group: Group, isSeen: bool): void {
  const operand = createOperand(group, isSeen);
  const shape = operand.shape;
  if (<ShapeKind>shape.kind === ShapeKind.Plane) {
    operand.next = combination.planes;
    combination.planes = operand;
  } else {
    operand.next = combination.kept;
    combination.kept = operand;
  }
  if (!isSeen || !shape.isSealed) combination.isSealed = false;
  if (isSeen && !(shape.isConvex && shape.isSealed)) combination.isConvex = false;
}

function createTrim(min: v128, max: v128): Box {
  const mark = markScratch();
  const box = create<Box>();
  box.min.copy(vec3FromFloats(min));
  box.max.copy(vec3FromFloats(max));
  releaseScratch(mark);
  return box;
}
