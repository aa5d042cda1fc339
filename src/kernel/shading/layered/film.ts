// Iridescence: the light from the two faces of a thin film interferes.

import { rgb, scaled, white } from '../../math/color';
import { Vec3 } from '../../math/vec3';
import { Turbulence } from '../../patterns/turbulence';
import { Finish } from './finish';
import { layeredShading } from './settings';
import { Site } from './site';

export function filmThicknessAt(finish: Finish, point: Vec3): f32 {
  if (finish.filmTurbulence === 0) return finish.filmThickness;
  const shading = layeredShading();
  const noise = <f32>changetype<Turbulence>(shading.filmTurbulence).valueAt(point);
  const change: f32 = shading.filmMultiplies
    ? 1 + (2 * noise - 1) * finish.filmTurbulence
    : noise * finish.filmTurbulence;
  return finish.filmThickness * change;
}

/** What the film makes of a lamp's light. `cosine` is between the normal and the lamp. */
export function lampLightOnFilm(site: Site, light: v128, cosine: f64): v128 {
  if (layeredShading().filmMultiplies) return f32x4.mul(light, filmTint(site, cosine));
  const amount = site.finish.film;
  const bands = f32x4.sub(white(), scaled(interference(site, 2 * cosine), 0.5));
  return f32x4.add(light, scaled(bands, amount * amount * cosine));
}

/** Multiplies light that arrives with this cosine. */
export function filmTint(site: Site, cosine: f64): v128 {
  const cosines = abs(cosine) + abs(site.normal.dot(site.hit.incoming));
  return f32x4.add(white(), scaled(interference(site, cosines), site.finish.film));
}

function interference(site: Site, cosines: f64): v128 {
  const phases = f32x4.div(
    f32x4.splat(<f32>(2 * Math.PI * site.filmThickness * cosines)),
    layeredShading().wavelengths,
  );
  return rgb(
    Mathf.cos(f32x4.extract_lane(phases, 0)),
    Mathf.cos(f32x4.extract_lane(phases, 1)),
    Mathf.cos(f32x4.extract_lane(phases, 2)),
  );
}
