import type { Parser } from '../language/parser';
import type { Figure } from '../objects/figure';
import { readHeightField } from './height-field';
import { readJulia } from './julia';
import { readBicubicPatch } from './patch';
import { readLathe, readOvus, readSor, readSuperellipsoid } from './round';
import { readPrism, readSphereSweep } from './swept';
import { readText } from './text';

/** Each starts after its opening brace. */
export const FREE_FORM_READERS: Readonly<Record<string, (parser: Parser) => Figure>> = {
  bicubic_patch: readBicubicPatch,
  height_field: readHeightField,
  julia_fractal: readJulia,
  lathe: readLathe,
  ovus: readOvus,
  prism: readPrism,
  sor: readSor,
  sphere_sweep: readSphereSweep,
  superellipsoid: readSuperellipsoid,
  text: readText,
};
