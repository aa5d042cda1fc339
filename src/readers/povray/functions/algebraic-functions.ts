// The internal functions that are polynomials, by their numbers. Each is scaled by a field strength, and limited.
import type { Definition } from './library';

const SQUARES = 'xx = x*x; yy = y*y; zz = z*z;';

/** Bends the plane of x and y round the y axis, at a radius and a tilt. */
const SWEEP = `
  out = hypot(x, z) - radius; cosine = cos(radians(tilt)); sine = sin(radians(tilt));
  across = select(-isSwept, out*cosine - y*sine, x); y = select(-isSwept, out*sine + y*cosine, y); x = across;`;

function limited(polynomial: string, limit: string): string {
  const split = polynomial.lastIndexOf(';') + 1;
  const [names, result] = [polynomial.slice(0, split), polynomial.slice(split)];
  return `${SQUARES} ${names} clamp(strength*(${result}), -${limit}, ${limit})`;
}

function surface(name: string, parameters: string, polynomial: string): Definition {
  return [`${name}(x, y, z, strength ${parameters})`, limited(polynomial, '10')];
}

/** A plane curve, drawn out along z or swept. */
function curve(name: string, parameters: string, polynomial: string, limit = '10'): Definition {
  return [
    `${name}(x, y, z, strength ${parameters}, isSwept, radius, tilt)`,
    SWEEP + limited(polynomial, limit),
  ];
}

const CUSHION = 'zz*(xx - zz + 2*z - 1 - yy) + xx*(1 - 2*z - 2*yy) - sqr(xx - z) + yy*(1 + 2*z - yy)';

/** Where POV-Ray departs from the textbook's polynomial, as with Enneper's surface, these follow POV-Ray. */
export const ALGEBRAIC_FUNCTIONS: Readonly<Record<number, Definition>> = {
  0: curve('f_algbr_cyl1', 'limit', 'xx*(abs(x) - 1) + yy', 'limit'),
  1: curve('f_algbr_cyl2', 'limit', 'xx*(3*y - 2*xx) - yy*sqr(y - 1)', 'limit'),
  2: curve('f_algbr_cyl3', 'limit', 'xx*(2*y - xx - yy) + yy*(x - 1)', 'limit'),
  3: curve('f_algbr_cyl4', 'limit', 'y*(yy - 3*xx) - sqr(xx + yy)', 'limit'),
  4: surface('f_bicorn', 'a', 'yy*(a*a - xx - zz) - sqr(xx + zz + 2*a*y - a*a)'),
  5: surface('f_bifolia', 'a', 'a*y*(xx + zz) - sqr(xx + yy + zz)'),
  8: surface(
    'f_boy_surface',
    'a',
    `w = 1 - z; rr = xx + yy;
    a*(64*pow(w*z, 3) - 48*w*w*zz*(3*rr + 2*zz)
      + 12*w*z*(27*rr*rr - 24*zz*rr + 36*sqrt(2)*y*z*(yy - 3*xx) + 4*zz*zz)
      + (9*rr - 2*zz)*(4*zz*zz - 81*rr*rr - 72*zz*rr + 108*sqrt(2)*x*z*(xx - 3*yy)))`,
  ),
  11: surface('f_crossed_trough', '', 'xx*zz - y'),
  12: surface('f_cubic_saddle', '', 'z + y*yy - x*xx'),
  13: surface('f_cushion', '', CUSHION),
  14: surface('f_devils_curve', '', 'yy*(yy - 0.25) + 0.36*xx - sqr(xx + zz)'),
  15: curve('f_devils_curve_2d', 'a, b', 'yy*(yy - b*b) - xx*(xx - a*a)'),
  16: surface(
    'f_dupin_cyclid',
    'a, b, c, d, e',
    `rr = xx + yy + zz; ee = e*e; shift = c*x + d*y; k = b*b - d*d;
    -((k - sqr(c + a))*(k - sqr(c - a))*rr*rr + 2*ee*rr*((k + a*a - c*c)*(2*shift - ee) - 4*d*b*b*y)
      + ee*ee*(4*shift*(shift - ee) + 4*a*a*yy + ee*ee))`,
  ),
  18: surface(
    'f_enneper',
    '',
    'slope = (yy - xx)/(2*select(abs(z) - 0.2, 0.2, z)); 1.5*slope*slope - pow(slope + 2*zz/9, 3)',
  ),
  20: surface('f_folium_surface', 'a, b', '(yy + zz)*(1 + (b - 4*a)*x) + (1 + b)*xx'),
  21: curve('f_folium_surface_2d', 'a, b', '-yy*(1 + (b - 4*a)*x) - (1 + b)*xx'),
  22: surface('f_glob', '', 'xx*xx*(x + 1)/2 - yy - zz'),
  23: surface('f_heart', '', 'z*zz*(0.1*xx + yy) - pow(2*xx + yy + zz - 1, 3)'),
  30: surface('f_hunt_surface', '', '-4*pow(xx + yy + zz - 13, 3) - 27*sqr(3*xx + yy - 4*zz - 12)'),
  31: surface(
    'f_hyperbolic_torus',
    'a, b',
    '2*(a*a + b*b)*(xx - zz) - sqr(xx + yy - zz) - (a*a - b*b)*(2*yy + a*a - b*b)',
  ),
  33: surface('f_kampyle_of_eudoxus', 'a, b', 'b*b*xx*(xx - a*a) - yy - zz'),
  34: curve('f_kampyle_of_eudoxus_2d', 'a, b', 'b*b*xx*(xx - a*b) - yy'),
  35: surface('f_klein_bottle', '', 'q = xx + yy + zz - 2*y - 1; (q + 4*y)*(8*zz - q*q) - 16*x*z*q'),
  36: surface('f_kummer_surface_v1', '', 'xx*(1 + yy - xx) + yy*(1 + zz - yy) + zz*(1 + xx - zz) - 1'),
  37: surface(
    'f_kummer_surface_v2',
    'a, b, c',
    '1 - xx*(xx + a + b*yy) - yy*(yy + a + b*zz) - zz*(zz + a + b*xx) - c*x*y*z',
  ),
  38: surface('f_lemniscate_of_gerono', '', 'xx*(1 - xx) - yy - zz'),
  39: curve('f_lemniscate_of_gerono_2d', 'a, b', 'b*b*xx*(a*a - xx) - yy'),
  41: surface('f_mitre', '', 'yy*(1 - yy - zz) - 4*xx*(xx + yy + zz)'),
  42: surface('f_nodal_cubic', '', '6*y*z - y*yy - z*zz'),
  43: surface('f_odd', '', CUSHION),
  44: surface('f_ovals_of_cassini', 'a, b, c', 'c*a*a*(xx + zz) + b*b - sqr(xx + yy + zz + a*a)'),
  45: surface('f_paraboloid', '', 'y - xx - zz'),
  46: surface(
    'f_parabolic_torus',
    'a, b',
    '(a*a + b*b)*(xx - z) - sqr(xx + yy - z) - (a*a - b*b)*(yy + a*a - b*b)',
  ),
  48: surface('f_pillow', '', 'xx*(xx - 1) + yy*(yy - 1) + zz*(zz - 1)'),
  49: surface('f_piriform', '', 'xx*(xx - x) + yy + zz'),
  50: curve('f_piriform_2d', 'a, b, c', 'c*c*xx*(a*x + b*xx) - yy'),
  54: surface('f_quartic_paraboloid', '', 'y - xx*xx - zz*zz'),
  55: surface('f_quartic_saddle', '', 'y - xx*xx + zz*zz'),
  56: surface('f_quartic_cylinder', 'a, b', 'sqr(a*b) - (xx + zz)*(yy + b*b)'),
  65: surface('f_steiners_roman', '', '-xx*(yy + zz) - yy*zz - x*y*z'),
  66: surface('f_strophoid', 'a, b, c', 'c*c*xx*(a + x) - (b - x)*(yy + zz)'),
  67: curve('f_strophoid_2d', 'a, b, c', 'c*c*xx*(a + x) - (b - x)*yy'),
  71: surface('f_torus2', 'a, b', '4*a*a*(xx + zz) - sqr(xx + yy + zz + a*a - b*b)'),
  72: surface('f_torus_gumdrop', '', 'rr = yy + zz; 20*(xx + rr) - 4*(xx*xx + rr*rr) - 17*(xx*rr + 1)'),
  73: surface('f_umbrella', '', 'y*zz - xx'),
  74: surface('f_witch_of_agnesi', 'a', 'a - y*(a + xx + zz)'),
  75: curve('f_witch_of_agnesi_2d', 'a, b', 'b - y*(a*a + xx)'),
};
