import type { Size } from '../../picture/framebuffer';
import type { LineRange } from '../../picture/line-range';
import type { Notify } from '../../runtime/errors';
import type { Scene } from '../../scene/scene';
import { grey } from '../../scene/vector';
import type { ReadOptions, ReadScene } from '../reader';
import { TextScanner } from '../text-scanner';
import { shapesOf } from './bodies';
import { cameraOf } from './camera';
import { type Drawing, parseScript } from './parse';
import type { Script } from './script';

/** 11:8 with square pixels. */
const DEFAULT_SIZE: Size = { width: 704, height: 512 };
/** The PC version's full screen. */
const PC_LINES = 200;
/** The Amiga's and the Win32 version's, which a scene with no `D` may have been written for. */
const OTHER_FULL_SCREENS = [400, 600];
/** DBW_Render has no limit, and runs out of stack between perfect mirrors. */
const MAX_DEPTH = 100;
/** A gather count that never falls is followed until one surface has led to this many rays. */
const ENDLESS_GATHER_RAYS = 256;
const ENDLESS_GATHER_BOUNCES = 16;

/** Reads a DBW_Render scene. docs/dbw.md describes the language. */
export function readDbw(bytes: Uint8Array, options: ReadOptions): ReadScene {
  const scanner: TextScanner = new TextScanner(bytes, options.fileName, '*!');
  const script = parseScript(scanner);
  if (!script.eye) scanner.expected("an eye, the command 'e'");

  const viewport =
    (options.isForTmp ? script.size : undefined) ?? options.viewport ?? script.size ?? DEFAULT_SIZE;
  const scene: Scene = {
    size: { width: viewport.width, height: viewport.height },
    camera: cameraOf(script.eye, script.lens, viewport),
    shapes: shapesOf(script, scanner, options.notify),
    lights: script.lights,
    ambientLight: grey(Math.max(0, script.ambientFactor)),
    background: script.background,
    shading: {
      model: 'distributed',
      maxDepth: MAX_DEPTH,
      cutoff: 0.01,
      nearestHit: 0.001,
      airIndex: script.airIndex,
      gatherCounts: gatherCounts(script.gather, options.notify),
      haze: script.haze,
    },
    sampling: {
      kind: 'variance',
      batchSize: script.antialias.count,
      threshold: script.antialias.threshold,
      showsEffort: script.showsEffort,
    },
    strip: stripOf(script, viewport.height),
    // With no time at all, DBW_Render still traced each line until its clock's next second.
    budgetSeconds: script.hours > 0 ? script.hours * 3600 : undefined,
  };
  return { scene, identity: () => identityOf(scanner) };
}

/** Few jobs ask for it, so the file is read again, where keeping every number would slow them all. */
function identityOf(scanner: TextScanner): string {
  const drawing: Drawing = [];
  scanner.offset = 0;
  parseScript(scanner, drawing);
  return JSON.stringify(drawing);
}

function gatherCounts({ count, numerator, denominator }: Script['gather'], notify?: Notify): number[] {
  const isEndless = numerator >= denominator;
  const counts: number[] = [];
  let rays = 1;
  for (
    let next = count;
    next > 0 && counts.length < MAX_DEPTH;
    next = Math.trunc((next * numerator) / denominator)
  ) {
    rays *= next;
    if (
      isEndless &&
      counts.length > 0 &&
      (rays > ENDLESS_GATHER_RAYS || counts.length === ENDLESS_GATHER_BOUNCES)
    ) {
      notify?.(`the ray count of 'M' never falls, so light is gathered only to a depth of ${counts.length}`);
      break;
    }
    counts.push(next);
  }
  return counts;
}

/** `&` counts the lines of the scene's own `D`, if it has one, and is scaled to the picture. */
function stripOf({ strip, size }: Script, height: number): LineRange | undefined {
  const ownHeight = size?.height ?? height;
  const fullScreens = size ? [PC_LINES] : [PC_LINES, ...OTHER_FULL_SCREENS];
  if (!strip || (strip.first === 0 && (fullScreens.includes(strip.end) || strip.end >= ownHeight)))
    return undefined;
  const scaled = (line: number): number => Math.round((line * height) / ownHeight);
  return { first: scaled(strip.first), end: scaled(strip.end) };
}
