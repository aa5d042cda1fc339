declare module 'node-gyp-build' {
  const nodeGypBuild: {
    /** Loads the addon under a folder's `build/` or `prebuilds/`, or throws. */
    (folder: string): unknown;
    /** The file that would be loaded. */
    path(folder: string): string;
  };
  export default nodeGypBuild;
}
