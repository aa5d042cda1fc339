import type { Atmosphere, Rainbow } from '../../../scene/layered/air';
import type { Medium } from '../../../scene/layered/medium';
import type { FogDraft } from './fog';
import type { SkyDraft } from './sky';

export interface AirDraft {
  fogs: FogDraft[];
  rainbows: Rainbow[];
  media: Medium[];
  atmosphere?: Atmosphere;
  sky?: SkyDraft;
}

export function startAir(): AirDraft {
  return { fogs: [], rainbows: [], media: [] };
}
