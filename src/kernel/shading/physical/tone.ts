import { brightestChannel, mix, scaled, white } from '../../math/color';

/** Light up to this is shown as it is. */
const SHOULDER: f32 = 0.8;
/** How quickly very bright colours pale. */
const PALING: f32 = 0.15;

/** Bends light that is too bright for the screen towards white, and keeps its hue, as Khronos's PBR Neutral does. */
export function compressHighlights(light: v128): v128 {
  const peak = brightestChannel(light);
  if (peak <= SHOULDER) return light;
  const room: f32 = 1 - SHOULDER;
  const newPeak: f32 = 1 - (room * room) / (peak + room - SHOULDER);
  return mix(
    scaled(light, newPeak / peak),
    scaled(white(), newPeak),
    1 - 1 / (PALING * (peak - newPeak) + 1),
  );
}
