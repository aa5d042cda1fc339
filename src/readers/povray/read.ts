import { LimitError, OptionError } from '../../runtime/errors';
import type { Scene } from '../../scene/scene';
import type { ReadOptions, ReadScene } from '../reader';
import { finishCamera } from './camera/finish';
import { readInFittingVersion } from './choose-version';
import { GRAMMAR } from './grammar';
import { Parser } from './language/parser';
import { finishLighting } from './lighting/finish';
import { finishObjects } from './objects/finish';
import { finishPatterns } from './patterns/index';
import { viewportOf } from './render-identifiers';
import { startDraft } from './scene-draft';

/** Reads the scene language of POV-Ray 1.0 to 3.7. docs/povray.md describes it. */
export function readPovray(bytes: Uint8Array, options: ReadOptions): Promise<ReadScene> {
  return readInFittingVersion(bytes, options, (reading) => {
    const parser = new Parser(reading, GRAMMAR, startDraft);
    for (const define of options.defines ?? []) predeclare(parser, define);
    try {
      const scene = readScene(parser);
      const settings = Buffer.from(
        JSON.stringify([
          options.defines,
          options.languageVersion,
          options.clock,
          options.frame,
          options.timing?.count,
        ]),
      );
      return {
        scene,
        isSteady: reading.isSteady,
        identity: () => Buffer.concat([settings, bytes, ...reading.files.contents]),
      };
    } catch (error) {
      const isOverflow = error instanceof RangeError && error.message.includes('call stack');
      throw isOverflow
        ? new LimitError(`${parser.place}: the scene is nested past the limit of the stack`)
        : error;
    } finally {
      reading.progress = parser.taken;
    }
  });
}

function readScene(parser: Parser): Scene {
  while (!parser.isAtEnd) {
    // POV-Ray lets a semicolon follow a macro's call, since that may end in a declaration.
    if (parser.accept(';')) continue;
    const read =
      GRAMMAR.statements.get(parser.word) ?? parser.expected('an object, a statement or a directive');
    parser.advance();
    read(parser);
  }
  parser.reading.dialect.finish();
  finishPatterns(parser);
  const viewport = viewportOf(parser.options);
  return {
    size: { width: viewport.width, height: viewport.height },
    camera: finishCamera(parser, viewport),
    ...finishObjects(parser),
    ...finishLighting(parser),
  };
}

/** `NAME` is 1, and `NAME=VALUE` a number or else a string. */
function predeclare({ names, rules }: Parser, define: string): void {
  const [, text, value = '1'] = /^([a-z_]\w*)(?:=(.*))?$/is.exec(define) ?? [];
  if (text === undefined || names.named(text).isReservedIn(rules.keywordVersion))
    throw new OptionError('-D takes NAME or NAME=VALUE, where NAME is not a keyword');
  const isNumber = value.trim() !== '' && Number.isFinite(Number(value));
  names.cellToSet(names.named(text), undefined).value = isNumber ? Number(value) : value;
}
