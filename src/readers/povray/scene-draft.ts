import { type AirDraft, startAir } from './air/draft';
import { type CameraDraft, startCamera } from './camera/draft';
import type { Parser } from './language/parser';
import { type LightingDraft, startLighting } from './lighting/draft';
import { type MaterialsDraft, startMaterials } from './materials/draft';
import { type ObjectsDraft, startObjects } from './objects/draft';
import { type PatternsDraft, startPatterns } from './patterns/draft';

/** The scene as far as it has been read. Each part of the grammar keeps its own field. */
export interface SceneDraft {
  objects: ObjectsDraft;
  patterns: PatternsDraft;
  materials: MaterialsDraft;
  lighting: LightingDraft;
  air: AirDraft;
  camera: CameraDraft;
}

export function startDraft(parser: Parser): SceneDraft {
  return {
    objects: startObjects(parser),
    patterns: startPatterns(parser),
    materials: startMaterials(),
    lighting: startLighting(),
    air: startAir(),
    camera: startCamera(),
  };
}
