// All that objects need of materials and lights. So far, every object is bare.

import type { Light } from '../../../scene/light';
import type { Matrix } from '../../../scene/matrix';
import type { AnyMaterial, Shape } from '../../../scene/shape';
import type { Parser } from '../language/parser';

export type Coat = { texture?: unknown };
export type LayeredMaterial = AnyMaterial & { isUvMapped?: boolean };
export type Lamp = Light & { isLocal?: boolean; aperture?: readonly Shape[] };

export const BARE_COAT: Coat = {};
export const readCoatItem = (_parser: Parser, _coat: Coat): Coat | undefined => undefined;
export const transformCoat = (coat: Coat, _matrix: Matrix): Coat => coat;
export const inheritCoat = (own: Coat, _parents: Coat): Coat => own;
export const isTextureAlone = (coat: Coat): boolean => coat !== BARE_COAT;
export const readNamedTexture = (parser: Parser): object => parser.unsupported('a texture');
export const coatOfTexture = (texture: unknown): Coat => ({ texture });
export const materialOf = (_parser: Parser, _coat: Coat, _use: object): LayeredMaterial | undefined =>
  undefined;
export const transformLight = (lamp: Lamp, _matrix: Matrix): Lamp => lamp;
