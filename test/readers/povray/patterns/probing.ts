import { expect } from 'vitest';
import { readInFittingVersion } from '../../../../src/readers/povray/choose-version';
import { GRAMMAR } from '../../../../src/readers/povray/grammar';
import { Parser } from '../../../../src/readers/povray/language/parser';
import {
  finishPatterns,
  readNormal,
  readPicture,
  readPigment,
} from '../../../../src/readers/povray/patterns/index';
import { startDraft } from '../../../../src/readers/povray/scene-draft';
import { Tracer } from '../../../../src/render/tracer';
import { patternsOf } from '../../../../src/render/upload/patterns';
import { linkPatterns } from '../../../../src/render/upload/patterns-links';

const tracer = linkPatterns(new Tracer());

/** What `read` makes of the text that follows the preamble. */
function readPart(read, text, { version = 3.7, preamble = '', fileName = 'scene.pov' } = {}) {
  return readInFittingVersion(
    Buffer.from(`#version ${version};\n${preamble}\n[ ${text}`),
    { fileName },
    (reading) => {
      const parser = new Parser(reading, GRAMMAR, startDraft);
      while (!parser.accept('[')) {
        const statement = GRAMMAR.statements.get(parser.word) ?? parser.expected('a statement');
        parser.advance();
        statement(parser);
      }
      const part = read(parser);
      finishPatterns(parser);
      return part;
    },
  );
}

function answerOf(probe, address, numbers, count) {
  const staged = tracer.stage(numbers);
  probe(address, staged);
  return [...new Float64Array(tracer.bytesAt(staged, 0).buffer, staged, count)];
}

/** Red, green, blue, filter and transmit as a function of a point. */
export async function pigmentOf(body, options) {
  const address = patternsOf(tracer).pigment(await readPart(readPigment, `{ ${body} }`, options));
  return (point) => answerOf(tracer.api.probePigment, address, [...point, 0, 0], 5);
}

/** A pattern's value as a function of a point. */
export async function patternOf(body, options) {
  const colorAt = await pigmentOf(`${body} color_map { [0 rgb 0] [1 rgb 1] }`, options);
  return (point) => colorAt(point)[0];
}

/** The tilted normal as a function of a normal and a point. */
export async function normalOf(body, options) {
  const address = patternsOf(tracer).normal(await readPart(readNormal, `{ ${body} }`, options));
  return (normal, point) => answerOf(tracer.api.probeNormal, address, [...normal, ...point], 3);
}

export function pictureOf(text, options) {
  return readPart(readPicture, text, options);
}

export const near = (numbers, digits = 4) => numbers.map((number) => expect.closeTo(number, digits));
