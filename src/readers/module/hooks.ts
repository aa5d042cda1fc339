// Node runs these on a thread of its own, for every `import` in the process. They change only those of scene modules.
import type { InitializeHook, ResolveHook } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { MessagePort } from 'node:worker_threads';
import { isOwnName, isUsersFile, ownFileOf, RUN_PARAMETER } from './names';

let filesPort: MessagePort;

export const initialize: InitializeHook<MessagePort> = (port) => {
  filesPort = port;
};

/** Node keeps a module for good, so a file is run again by giving it a new URL. That mark is handed down. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  const run =
    context.parentURL?.startsWith('file:') && new URL(context.parentURL).searchParams.get(RUN_PARAMETER);
  if (!run) return next(specifier, context);
  if (isOwnName(specifier)) return next(pathToFileURL(ownFileOf(specifier)).href, context);
  // A file that is missing may turn up later.
  if (specifier.startsWith('.')) filesPort.postMessage(fileURLToPath(new URL(specifier, context.parentURL)));
  const resolved = await next(specifier, context);
  const url = new URL(resolved.url);
  if (url.protocol !== 'file:' || !isUsersFile(fileURLToPath(url))) return resolved;
  filesPort.postMessage(fileURLToPath(url));
  url.searchParams.set(RUN_PARAMETER, run);
  return { ...resolved, url: url.href };
};
