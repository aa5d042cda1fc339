// The scenes of Debian's povray-examples, and POV-Ray's pictures of them.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const EXAMPLES = '/usr/share/doc/povray/examples';
export const SIZE = { width: 160, height: 120 };

/** POV-Ray's pictures are kept here from run to run. */
const CACHE = resolve(process.env.RETRORAY_EXAMPLE_CACHE ?? 'build/povray-pictures');
const CPU_SECONDS = 10;

export const run = promisify(execFile);

export function exampleScenes(pattern = ''): string[] {
  return readdirSync(EXAMPLES, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.pov') && new RegExp(pattern).test(path))
    .sort();
}

export function pictureName(scene: string): string {
  return `${scene.slice(0, -'.pov'.length).replaceAll('/', '-')}.png`;
}

/** Some examples write files, so POV-Ray runs on a copy. */
export function writableCopyOf(scene: string): string {
  const copy = join(CACHE, 'scenes');
  if (!existsSync(copy)) cpSync(EXAMPLES, copy, { recursive: true, dereference: true });
  return join(copy, scene);
}

/** Undefined if POV-Ray fails, or takes over ten seconds. */
export async function povrayPicture(scene: string): Promise<string | undefined> {
  const picture = join(CACHE, pictureName(scene));
  const refusal = `${picture}.failed`;
  if (!existsSync(picture) && !existsSync(refusal)) {
    mkdirSync(CACHE, { recursive: true });
    const path = writableCopyOf(scene);
    const switches = [
      `+I${basename(path)}`,
      `+O${picture}`,
      `+W${SIZE.width}`,
      `+H${SIZE.height}`,
      '-A',
      '-D',
      '+WT1',
    ];
    await run('prlimit', [`--cpu=${CPU_SECONDS}`, 'povray', ...switches], {
      cwd: dirname(path),
      maxBuffer: 2 ** 28,
    }).catch(() => writeFileSync(refusal, ''));
  }
  return existsSync(refusal) ? undefined : picture;
}

export async function inParallel<T, R>(
  items: T[],
  width: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const results: R[] = [];
  const queue = items.entries();
  const lane = async (): Promise<void> => {
    for (const [index, item] of queue) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}
