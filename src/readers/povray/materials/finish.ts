import type { Film, Finish, Reflection } from '../../../scene/layered/finish';
import type { Optics } from '../../../scene/layered/interior';
import { BLACK, grey, type Rgb } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { flagInto, floatInto, inPart, leavingOut, readRgb, rgbInto } from '../language/setters';

/** A finish while its block is read. `albedo` names the terms that are given as the share of light sent back. */
interface FinishBlock {
  finish: Finish;
  albedo?: Set<'diffuse' | 'phong' | 'specular'>;
}

type Item = ItemTable<FinishBlock>[string];

const settingOptics =
  (term: Exclude<keyof Optics, 'fadeColor'>): Item =>
  (parser, { finish }) => {
    const scale = term === 'causticPower' ? parser.rules.finishCausticScale : 1;
    finish.optics = { ...finish.optics, [term]: parser.float() * scale };
  };

const settingAlbedo =
  (term: 'diffuse' | 'phong' | 'specular'): Item =>
  (parser, block) => {
    if (parser.accept('albedo')) block.albedo = (block.albedo ?? new Set()).add(term);
    block.finish[term] = parser.float();
  };

const FILM_ITEMS: ItemTable<Film> = {
  thickness: floatInto('thickness'),
  turbulence: (parser, film) => {
    [film.turbulence] = parser.vector();
  },
};

/** Those that version 1.0 wrote straight in a texture. */
const BARE_ITEMS: ItemTable<FinishBlock> = {
  ambient: (parser, { finish }) => {
    finish.ambient = grey(parser.float());
  },
  reflection: (parser, { finish }) => {
    finish.reflection = evenly(finish.reflection, grey(parser.float()));
  },
  diffuse: settingAlbedo('diffuse'),
  metallic: (_, { finish }) => {
    finish.metallic = 1;
  },
  brilliance: inPart('finish', floatInto('brilliance')),
  crand: inPart('finish', floatInto('graininess')),
  phong: settingAlbedo('phong'),
  phong_size: inPart('finish', floatInto('phongPower')),
  specular: settingAlbedo('specular'),
  roughness: (parser, { finish }) => {
    const roughness = parser.float();
    finish.specularPower = roughness && 1 / roughness;
  },
  ior: settingOptics('refractiveIndex'),
  refraction: settingOptics('clarity'),
};

const ITEMS: ItemTable<FinishBlock> = {
  ...BARE_ITEMS,
  ambient: inPart('finish', rgbInto('ambient')),
  emission: inPart('finish', rgbInto('emission')),
  diffuse: (parser, block) => {
    BARE_ITEMS.diffuse(parser, block);
    parser.comma();
    block.finish.backDiffuse = parser.optionalFloat(0);
  },
  metallic: (parser, { finish }) => {
    finish.metallic = parser.optionalFloat(1);
  },
  reflection: (parser, { finish }) => {
    const before = finish.reflection;
    finish.reflection =
      parser.word === '{' ? readReflection(parser, before) : evenly(before, readRgb(parser));
  },
  reflection_exponent: (parser, { finish }) => {
    finish.reflection = { ...finish.reflection, power: 1 / parser.float() };
  },
  conserve_energy: inPart('finish', flagInto('conservesEnergy')),
  irid: (parser, { finish }) => {
    parser.open();
    finish.film = parser.items(FILM_ITEMS, { ...finish.film, amount: parser.float() });
    parser.close();
  },
  caustics: settingOptics('causticPower'),
  fade_distance: settingOptics('fadeDistance'),
  fade_power: settingOptics('fadePower'),
  subsurface: leavingOut('subsurface scattering'),
};

/** From the opening brace. It changes `base`, unless it starts with a name. */
export function readFinish(parser: Parser, base: Finish): Finish {
  parser.open();
  const named = parser.declared('finish');
  if (named && parser.accept('}')) return named;
  const { finish, albedo } = parser.items(ITEMS, { finish: { ...(named ?? base) } } as FinishBlock);
  parser.close();
  const { brilliance, phongPower, specularPower } = finish;
  if (albedo?.has('diffuse')) finish.diffuseGain = (brilliance + 1) / 2;
  else if (finish.diffuse !== (named ?? base).diffuse) finish.diffuseGain = 1;
  if (albedo?.has('phong')) finish.phong *= (phongPower + 1) / 2;
  if (albedo?.has('specular')) finish.specular *= (specularPower + 2) / (4 * (2 - 2 ** (-specularPower / 2)));
  return finish;
}

/** Takes one item that version 1.0 wrote straight in a texture, if one comes next, and gives a changed copy. */
export function readBareFinishItem(parser: Parser, before: Finish): Finish | undefined {
  if (parser.atNumber) return { ...before, graininess: parser.float() };
  const block = { finish: { ...before } };
  return parser.item(BARE_ITEMS, block) ? block.finish : undefined;
}

function evenly(before: Reflection, share: Rgb): Reflection {
  return { ...before, least: share, most: share, falloff: 1, isFresnel: false };
}

function readReflection(parser: Parser, before: Reflection): Reflection {
  parser.noteLaterSyntax();
  parser.open();
  const least = readRgb(parser);
  parser.comma();
  const hasRange = parser.atNumber || parser.atColor;
  const reflection = { ...before, least, most: hasRange ? readRgb(parser) : least };
  while (!parser.accept('}')) {
    if (parser.accept('falloff')) reflection.falloff = parser.float();
    else if (parser.accept('exponent')) reflection.power = 1 / parser.float();
    else if (parser.accept('metallic')) reflection.metallic = parser.optionalFloat(1);
    else if (parser.accept('fresnel')) {
      reflection.isFresnel = parser.flag();
      if (reflection.isFresnel && !hasRange) reflection.least = BLACK;
    } else parser.expected("an item of a reflection or '}'");
  }
  return reflection;
}
