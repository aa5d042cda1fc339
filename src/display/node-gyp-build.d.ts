declare module 'node-gyp-build' {
  /** Loads the addon under a folder's `build/` or `prebuilds/`, or throws. */
  export default function nodeGypBuild(folder: string): unknown;
}
