import { realpathSync } from 'node:fs';
import { basename, delimiter, dirname, extname, isAbsolute, join, relative, sep } from 'node:path';
import { packagePath } from '../../../package-path';
import { LimitError } from '../../../runtime/errors';
import { type NamedFile, NamedFiles, quoteName } from '../../named-files';
import type { ReadOptions } from '../../reader';
import { MAX_FILE_NAMES } from './limits';

/** Where POV-Ray's packages and its own installers put the standard includes and fonts. */
const INSTALLED_FOLDERS = [
  ...['/usr/share', '/usr/local/share', '/opt/homebrew/share', '/opt/local/share'].flatMap((share) =>
    ['povray-3.7', 'povray-3.8', 'povray'].map((name) => join(share, name, 'include')),
  ),
  ...(process.env.USERPROFILE ? [join(process.env.USERPROFILE, 'Documents/POV-Ray/v3.7/include')] : []),
];

const STANDARD_FILES = new Set(
  `arrays chars consts crystal cyrvetic debug finish functions glass glass_old golds ior logo makegrass math meshmaker
  metals povlogo rad_def rand screen shapes shapes2 shapes3 shapes_old shapesq skies stage1 stars stdcam stdinc stoneold
  stones stones1 stones2 strings sunpos textures timrom transforms woodmaps woods`.split(/\s+/),
);

/** The includes, pictures, fonts and data that one scene names. */
export class SceneFiles {
  private readonly ownFolders: string[];
  private readonly folders: string[];
  private readonly files: NamedFiles;
  private readonly found = new Map<string, NamedFile | undefined>();

  constructor(options: ReadOptions) {
    const listed = [
      ...(options.includeFolders ?? []),
      ...(process.env.POVINC?.split(delimiter).filter(Boolean) ?? []),
    ];
    this.ownFolders = [dirname(options.fileName), ...(options.includeFolders ?? [])];
    this.folders = [...listed, ...INSTALLED_FOLDERS, packagePath('include')];
    this.files = new NamedFiles(options, this.folders);
  }

  /** The bytes of every file that was found, in the order of their first use. */
  get contents(): Uint8Array[] {
    return [...this.found.values()].flatMap((file) => file?.bytes ?? []);
  }

  find(name: string, namedIn: string, extensions: readonly string[]): NamedFile | undefined {
    const folder = dirname(namedIn);
    for (const extension of ['', ...extensions]) {
      const key = `${folder}\0${name}${extension}`;
      if (this.found.size > MAX_FILE_NAMES)
        throw new LimitError(
          `${namedIn}: the scene looks for more than the limit of ${MAX_FILE_NAMES} files`,
        );
      if (!this.found.has(key)) this.found.set(key, this.files.read(name + extension, namedIn));
      if (this.found.get(key)) return this.found.get(key);
    }
    return undefined;
  }

  whyMissing(name: string): string {
    const advice = STANDARD_FILES.has(basename(name, extname(name)).toLowerCase())
      ? "it comes with POV-Ray: install that (on Debian, 'apt install povray-includes fonts-povray'), or name its folder with -I"
      : 'name its folder with -I';
    return `cannot find ${quoteName(name)}; ${advice}`;
  }

  /** The standard include that declares a name, if one is at hand. */
  includeThatDeclares(name: string): string | undefined {
    // Short names are the includes' own variables.
    if (name.length < 3 || name.length > 40) return undefined;
    const files = new NamedFiles({ fileName: join(this.ownFolders[0], 'scene') }, this.folders);
    const declaration = new RegExp(`^#(declare|macro)\\s+(deprecated.*\\s+)?${name}\\b`, 'm');
    return [...STANDARD_FILES]
      .map((stem) => `${stem}.inc`)
      .find((file) => declaration.test(Buffer.from(files.read(file)?.bytes ?? []).toString('latin1')));
  }

  /** Whether a file lies below the scene's folder or an -I folder, once links are followed. */
  isWithinReach(path: string): boolean {
    return this.ownFolders.some((folder) => {
      try {
        const way = relative(realpathSync(folder), realpathSync(path));
        return way.split(sep)[0] !== '..' && !isAbsolute(way);
      } catch {
        return false;
      }
    });
  }
}
