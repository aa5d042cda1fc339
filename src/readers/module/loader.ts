// Lets a module find retroray wherever it lies, and finds out which files it is made of.
import Module, { createRequire, register } from 'node:module';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, type MessagePort, receiveMessageOnPort } from 'node:worker_threads';
import { packagePath } from '../../package-path';
import { sourceListeners } from '../../runtime/source';
import { isOwnName, isUsersFile, ownFileOf, RUN_PARAMETER } from './names';

const OWN_MANIFEST = packagePath('package.json');
const { cache } = createRequire(OWN_MANIFEST);

/** CommonJS files that have run, and are to run again. */
const forgotten = new Set<string>();
let filesPort: MessagePort | undefined;
let runCount = 0;

/** Runs a module afresh. `stale` are the files of its last run. */
export function importAfresh(path: string, stale: Iterable<string>): Promise<Record<string, unknown>> {
  filesPort ??= installHooks();
  for (const file of stale) if (file in cache && delete cache[file]) forgotten.add(file);
  // The bundler would turn a plain import() into require(), which takes no URL and no top-level await.
  const load = createRequire(OWN_MANIFEST)('./dist/import.cjs');
  return load(`${pathToFileURL(path)}?${RUN_PARAMETER}=${++runCount}`);
}

/** Tells of each file that is imported, required or loaded through the library while the work goes on. */
export async function trackingFiles<Result>(
  onFile: (path: string) => void,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  sourceListeners.add(onFile);
  try {
    return await work();
  } finally {
    for (let next = receive(); next; next = receive()) announce(next.message);
    sourceListeners.delete(onFile);
  }
}

function receive(): { message: string } | undefined {
  return filesPort && receiveMessageOnPort(filesPort);
}

function announce(path: string): void {
  for (const listener of sourceListeners) listener(path);
}

function installHooks(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  register(pathToFileURL(packagePath('dist', 'module-hooks.cjs')), { data: port2, transferList: [port2] });
  hookRequire();
  // A fault's place is the first frame in the user's own code, which may lie under many of ours.
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, 40);
  return port1;
}

interface RequireInternals {
  _resolveFilename(request: string, parent?: Module, ...rest: unknown[]): string;
  _load(request: string, parent?: Module, ...rest: unknown[]): unknown;
}

/** Node 20 has no public hook for `require`. */
function hookRequire(): void {
  const internals = Module as unknown as RequireInternals;
  const { _resolveFilename: resolve, _load: load } = internals;
  internals._resolveFilename = (request, parent, ...rest) => {
    if (isOwnName(request) && parent?.filename !== OWN_MANIFEST) return ownFileOf(request);
    const path = resolve.call(Module, request, parent, ...rest);
    if (isAbsolute(path) && isUsersFile(path)) announce(path);
    return path;
  };
  internals._load = (request, parent, ...rest) => {
    const path = parent && request.startsWith('.') ? internals._resolveFilename(request, parent) : request;
    // `import` caches what a file re-exports before it has run. For a name that it has seen before, Node takes that
    // for a cycle, and would never run it.
    const waiting = forgotten.delete(path) && parent ? cache[path] : undefined;
    if (waiting && !waiting.loaded) (waiting as Module & { load(path: string): void }).load(path);
    return load.call(Module, request, parent, ...rest);
  };
}
