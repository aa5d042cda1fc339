import { Projection } from '../../kernel/shared/pattern-kinds';
import type { Field } from '../../scene/layered/patterned';
import type { Turbulence } from '../../scene/layered/turbulence';
import type { RepeatWarp, Warp } from '../../scene/layered/warp';
import { type Matrix, productOf } from '../../scene/matrix';
import { uploadInverse } from './inverse';
import { memberOf } from './member-of';
import type { PatternUploader } from './patterns';

export function isCalm({ amount }: Turbulence): boolean {
  return amount.every((part) => part === 0);
}

/** The first of a list. */
export function uploadWarps(uploader: PatternUploader, field: Field): number {
  const { pattern, warps, turbulence } = field;
  const isDisplaced = turbulence && pattern.type !== 'marble' && pattern.type !== 'wood';
  const all: readonly Warp[] = isDisplaced ? [...warps, { type: 'turbulence', turbulence }] : warps;
  return all.reduceRight((next, warp) => prependWarp(uploader, field, warp, next), 0);
}

/** All the field's transforms as one, if it has any. */
export function frameOf({ warps }: Field): Matrix | undefined {
  let frame: Matrix | undefined;
  for (const warp of warps)
    if (warp.type === 'transform') frame = frame ? productOf(frame, warp.matrix) : warp.matrix;
  return frame;
}

function prependWarp(uploader: PatternUploader, { style }: Field, warp: Warp, next: number): number {
  const { tracer } = uploader;
  const { api } = tracer;
  switch (warp.type) {
    case 'transform':
      return api.prependTransformWarp(next, uploadInverse(tracer, warp.matrix));
    case 'turbulence':
      return isCalm(warp.turbulence)
        ? next
        : api.prependTurbulenceWarp(next, uploader.turbulence(warp.turbulence));
    case 'repeat':
      return api.prependRepeatWarp(
        next,
        warp.axis,
        tracer.stage(repeatVectors(warp, style.flipsAlongRepeats)),
      );
    case 'blackHole': {
      const { centre, spacing, scatter, radius, strength, falloff, isInverse } = warp;
      const points = scatter.some(Boolean) && spacing.some(Boolean) ? uploader.scatter(style) : 0;
      const vectors = tracer.stage([...centre, ...spacing, ...scatter]);
      return api.prependBlackHole(next, points, vectors, radius, strength, falloff, isInverse);
    }
    default:
      return api.prependWrapping(
        next,
        memberOf(Projection, warp.type),
        tracer.stage(warp.orientation),
        warp.distancePower,
        warp.size,
      );
  }
}

function repeatVectors({ axis, width, offset, flip }: RepeatWarp, flipsAlong: boolean): number[] {
  const alongAxis = (vector: readonly number[], value: number): number[] =>
    vector.map((part, i) => (i === axis ? value : part));
  const step = alongAxis([0, 0, 0], width);
  return flipsAlong
    ? [...step, ...offset, ...flip]
    : [...step, ...alongAxis(offset, 0), ...alongAxis(flip, 1)];
}
