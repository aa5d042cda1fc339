import type { ShapeProbe } from '../../../render/probe-shapes';
import type { Parser } from '../language/parser';
import { Assembly } from './assemble';
import { FIGURE_READERS } from './readers';

export interface ObjectsDraft {
  readers: typeof FIGURE_READERS;
  assembly: Assembly;
  /** Made when the scene first calls `trace` or `inside`. */
  probe?: ShapeProbe;
}

export function startObjects(parser: Parser): ObjectsDraft {
  return { readers: FIGURE_READERS, assembly: new Assembly(parser) };
}
