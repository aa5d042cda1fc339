// The Standard Procedural Databases that come as Rayshade scenes, against their NFF twins.
import { corpusPath } from '../support/requirements';
import { alternate, check, table, times } from './measure';
import { likePeers, retroray } from './programs';

export function rayshadeTwins(): void {
  const row = table('Rayshade against NFF, 513×513, one thread', 'Scene', '.ray ms', '.nff ms', 'Ratio');
  const options = [...likePeers({ width: 513, height: 513 }, 1), '-o', 'twin.png'];
  for (const name of ['balls', 'mount', 'tree']) {
    const [ray, nff] = alternate(
      ...['ray', 'nff'].map(
        (extension) => () => retroray(corpusPath('spd', `${name}.${extension}`), ...options),
      ),
    );
    check(
      Math.abs(ray.rays / nff.rays - 1) < 0.1,
      `${name} traces ${ray.rays} rays, and its twin ${nff.rays}`,
    );
    row(name, ray.traceMs, nff.traceMs, times(ray.traceMs / nff.traceMs));
  }
}
