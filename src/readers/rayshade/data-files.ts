import type { RgbaPicture } from '../../picture/rgba';
import { FormatError, type Notify } from '../../runtime/errors';
import type { ColorMap } from '../../scene/retouch';
import type { MeshData } from '../../scene/shape';
import { BLACK, type Rgb, scale } from '../../scene/vector';
import { type NamedFile, type NamedFiles, quoteName } from '../named-files';
import { TextScanner } from '../text-scanner';
import { decodeTexture } from '../texture-picture';
import { decodeHeightField } from './height-field';
import { decodeMtv, isMtv } from './mtv';
import type { Scanner } from './scanner';
import { decodeUtahRle, isUtahRle } from './utah-rle';

const MAP_COLORS = 256;

interface Request {
  name: string;
  start: number;
  file?: NamedFile;
}

/** The colour maps, height fields and pictures that a scene names. Each method reads a file's name. */
export class DataFiles {
  private readonly requests = new Map<string, Request>();
  private readonly colorMaps = new Map<Request, ColorMap>();
  private readonly heightFields = new Map<Request, MeshData>();
  private readonly pictures = new Map<Request, RgbaPicture>();

  constructor(
    private readonly scanner: Scanner,
    private readonly files: NamedFiles,
  ) {}

  get contents(): Uint8Array[] {
    return [...this.requests.values()].flatMap(({ file }) => (file ? [file.bytes] : []));
  }

  colorMap(): ColorMap {
    return this.decoded('a colour map', this.colorMaps, parseColorMap);
  }

  heightField(): MeshData {
    return this.decoded('a height field', this.heightFields, ({ bytes }) => decodeHeightField(bytes));
  }

  /** It is one clear pixel until `loadPictures` fills it in. */
  picture(): RgbaPicture {
    const request = this.request('a picture');
    const picture = this.pictures.get(request) ?? { width: 1, height: 1, rgba: new Uint8Array(4) };
    this.pictures.set(request, picture);
    return picture;
  }

  async loadPictures(): Promise<void> {
    for (const [request, picture] of this.pictures) {
      const bytes = request.file?.bytes;
      const notify: Notify = (message) => this.scanner.remark(message, request.start);
      const decode = bytes && (isUtahRle(bytes) ? decodeUtahRle : isMtv(bytes) ? decodeMtv : undefined);
      Object.assign(picture, await decodeTexture(request.name, bytes, notify, decode));
    }
  }

  private request(what: string): Request {
    const start = this.scanner.start();
    const name = this.scanner.fileName(`the file name of ${what}`);
    const namedIn = this.scanner.fileAt(start).name;
    const key = `${namedIn}\0${name}`;
    const request = this.requests.get(key) ?? { name, start, file: this.files.read(name, namedIn) };
    this.requests.set(key, request);
    return request;
  }

  private decoded<Data>(what: string, known: Map<Request, Data>, decode: (file: NamedFile) => Data): Data {
    const request = this.request(what);
    const { name, start, file } = request;
    if (!file)
      return this.scanner.fail(
        `expected ${what}, but the file ${quoteName(name)} is missing or unreadable`,
        start,
      );
    try {
      const data = known.get(request) ?? decode(file);
      known.set(request, data);
      return data;
    } catch (fault) {
      if (!(fault instanceof FormatError)) throw fault;
      return this.scanner.fail(`${quoteName(name)}: ${fault.message}`, start);
    }
  }
}

/** A line of three bytes for each colour. Those that a short file lacks are black. */
function parseColorMap({ path, bytes }: NamedFile): ColorMap {
  const lines = new TextScanner(bytes, path, '');
  return Array.from({ length: MAP_COLORS }, (): Rgb => {
    if (!lines.hasMore()) return BLACK;
    const color = lines.vector('red, green and blue from 0 to 255');
    lines.skipLine();
    return scale(color, 1 / 255);
  });
}
