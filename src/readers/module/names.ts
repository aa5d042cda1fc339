import { createRequire } from 'node:module';
import { sep } from 'node:path';
import { packagePath } from '../../package-path';

/** In the query of each URL that belongs to a scene module. */
export const RUN_PARAMETER = 'retroray-run';

export function isOwnName(specifier: string): boolean {
  return /^retroray($|\/)/.test(specifier);
}

/** In the copy of retroray that is running, which is the one that understands the module's Scene. */
export function ownFileOf(specifier: string): string {
  return createRequire(packagePath('package.json')).resolve(specifier);
}

/** Libraries are not watched, and are loaded only once. */
export function isUsersFile(path: string): boolean {
  return !path.includes(`${sep}node_modules${sep}`) && !path.startsWith(packagePath('dist', sep));
}
