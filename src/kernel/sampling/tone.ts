import { clamped, rgb } from '../math/color';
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
  const steps = f32x4.add(
    f32x4.mul(f32x4.sqrt(clamped(color)), f32x4.splat(<f32>Tone.Steps)),
    f32x4.splat(0.5),
  );
  const offsets = i32x4.shl(i32x4.trunc_sat_f32x4_s(steps), 2);
  return rgb(
    load<f32>(table + i32x4.extract_lane(offsets, 0)),
    load<f32>(table + i32x4.extract_lane(offsets, 1)),
    load<f32>(table + i32x4.extract_lane(offsets, 2)),
  );
}
