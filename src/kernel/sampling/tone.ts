import { clamped, rgb, rounded } from '../math/color';
import { allocate } from '../memory/arena';
import { Tone } from '../shared/kinds';
import { world } from '../world';

/** `levels` holds what the colour (step / `Tone.Steps`)² becomes, for each step. The shading must be chosen first. */
export function setToneCurve(levels: usize, followsAveraging: bool): void {
  const table = allocate((Tone.Steps + 1) * sizeof<f32>());
  for (let step: usize = 0; step <= <usize>Tone.Steps; step++)
    store<f32>(table + step * sizeof<f32>(), <f32>load<f64>(levels + step * sizeof<f64>()));
  if (followsAveraging) world.shading.pixelTone = table;
  else world.shading.sampleTone = table;
}

/** `table` may be 0. */
export function toned(color: v128, table: usize): v128 {
  if (table === 0) return color;
  const offsets = i32x4.shl(rounded(f32x4.mul(f32x4.sqrt(clamped(color)), f32x4.splat(<f32>Tone.Steps))), 2);
  return rgb(
    load<f32>(table + i32x4.extract_lane(offsets, 0)),
    load<f32>(table + i32x4.extract_lane(offsets, 1)),
    load<f32>(table + i32x4.extract_lane(offsets, 2)),
  );
}
