// The polygonal statements of Wavefront's "Object Files (.obj)", appendix B1 of the Advanced Visualizer manual.
import type { Notify } from '../../runtime/errors';
import { needHeap } from '../../runtime/heap';
import { integers, reals } from '../../scene/polygons/number-list';
import {
  type Attribute,
  BY_ANGLE,
  checkTriangleCount,
  FLAT,
  isCoordinate,
  MAX_FACE_CORNERS,
  NONE,
  type PolygonMesh,
} from '../../scene/polygons/polygon-mesh';
import { quoteName } from '../named-files';
import type { TextScanner } from '../text-scanner';
import { atNumberOnLine, readCoordinate, readOnLine } from './numbers';
import { Pool } from './obj-pool';

/** Names and settings that do not change the picture. */
const WITHOUT_EFFECT = [
  'g',
  'o',
  'mg',
  'vp',
  'lod',
  'bevel',
  'c_interp',
  'd_interp',
  'shadow_obj',
  'trace_obj',
];
const FREE_FORM = [
  'cstype',
  'deg',
  'bmat',
  'step',
  'curv',
  'curv2',
  'surf',
  'parm',
  'trim',
  'hole',
  'scrv',
  'sp',
  'end',
  'con',
  'ctech',
  'stech',
];
const MOST_REMARKS = 10;
/** Each will have a mesh of its own. */
const MATERIAL_BYTES = 1500;

export class ObjParser {
  readonly libraries = new Set<string>();
  /** The names of the materials, with their numbers. Faces before any `usemtl` have number 0. */
  readonly materialNames = new Map<string | undefined, number>([[undefined, 0]]);
  private readonly positions = new Pool('a vertex number', 3);
  private readonly uvs = new Pool("a texture vertex's number", 2);
  private readonly normals = new Pool("a normal's number", 3);
  private readonly colors = reals();
  private readonly faceStarts = integers();
  private readonly smoothing = integers();
  private readonly materials = integers();
  private readonly remarks = new Set<string>();
  private readonly groups = new Map([
    ['off', FLAT],
    ['0', FLAT],
  ]);
  private group = BY_ANGLE;
  private material = 0;

  constructor(
    private readonly scanner: TextScanner,
    private readonly notify?: Notify,
  ) {}

  parse(): PolygonMesh {
    const { scanner } = this;
    this.faceStarts.push(0);
    while (scanner.hasMore()) {
      if (scanner.takesWord('v')) this.readVertex();
      else if (scanner.takesWord('f')) this.readFace();
      else if (scanner.takesWord('vt')) this.readUv();
      else if (scanner.takesWord('vn')) this.readNormal();
      else this.readOther();
      if (scanner.hasMoreOnLine())
        this.remark('the rest of this line is not understood, and is left out', scanner.offset);
      scanner.skipLine();
    }
    const position = this.positions.finish(scanner);
    return {
      faceStarts: this.faceStarts.toArray(),
      position,
      normal: this.normals.finishIfUsed(scanner),
      uv: this.uvs.finishIfUsed(scanner),
      color: this.colors.length > 0 ? this.finishColors(position) : undefined,
      smoothing: this.group === BY_ANGLE ? undefined : this.smoothing.toArray(),
      materials: this.materials.toArray(),
    };
  }

  /** After x, y and z may come a weight, which only curves use, or a colour. */
  private readVertex(): void {
    const { scanner, colors } = this;
    for (let axis = 0; axis < 3; axis++) this.positions.values.push(readCoordinate(scanner, 'a coordinate'));
    if (!scanner.atGap() || !atNumberOnLine(scanner)) return;
    const extras: number[] = [];
    while (atNumberOnLine(scanner)) extras.push(readCoordinate(scanner, 'a colour'));
    if (extras.length < 3) return;
    while (colors.length < (this.positions.values.length / 3 - 1) * 4) colors.push(Infinity);
    for (let channel = 0; channel < 3; channel++) colors.push(extras[channel]);
    colors.push(Infinity);
  }

  /** Colours run to 1 or to 255. Alpha, and a vertex with no colour, are held as Infinity, which is cut down to 1. */
  private finishColors(position: Attribute): Attribute {
    while (this.colors.length < (position.values.length / 3) * 4) this.colors.push(Infinity);
    const values = this.colors.toArray();
    const isBytes = values.some((value) => value >= 2 && value < Infinity);
    return { values: isBytes ? values.map((value) => value / 255) : values, indices: position.indices };
  }

  private readUv(): void {
    const { scanner } = this;
    for (let part = 0; part < 3; part++) {
      const value = part === 0 || scanner.hasMoreOnLine() ? readOnLine(scanner, 'a texture coordinate') : 0;
      if (part === 2) break;
      if (!isCoordinate(value))
        this.remark('a texture coordinate that is not a usable number is taken as 0', scanner.offset);
      this.uvs.values.push(isCoordinate(value) ? value : 0);
    }
  }

  /** One that is not a number is made again from the faces. */
  private readNormal(): void {
    for (let axis = 0; axis < 3; axis++)
      this.normals.values.push(readOnLine(this.scanner, "a normal's coordinate"));
  }

  /** Each corner is v, v/vt, v//vn or v/vt/vn. */
  private readFace(): void {
    const { scanner, positions, uvs, normals, faceStarts } = this;
    const offset = scanner.offset - 1;
    const start = positions.indices.length;
    while (scanner.hasMoreOnLine()) {
      if (positions.indices.length - start === MAX_FACE_CORNERS)
        scanner.fail(`this face is past the limit of ${MAX_FACE_CORNERS} corners`, offset);
      positions.readIndex(scanner);
      const hasSlash = scanner.takes('/');
      const skipsUv = hasSlash && scanner.takes('/');
      if (hasSlash && !skipsUv && !scanner.atGap()) uvs.readIndex(scanner);
      else uvs.indices.push(NONE);
      if ((skipsUv || scanner.takes('/')) && !scanner.atGap()) normals.readIndex(scanner);
      else normals.indices.push(NONE);
    }
    if (positions.indices.length - start < 3) {
      for (const pool of [positions, uvs, normals]) pool.indices.length = start;
      this.remark('points and lines are not drawn', offset);
      return;
    }
    faceStarts.push(positions.indices.length);
    this.smoothing.push(this.group);
    this.materials.push(this.material);
    checkTriangleCount(positions.indices.length - 2 * (faceStarts.length - 1), scanner.fileName);
  }

  private readOther(): void {
    const { scanner, materialNames } = this;
    const start = scanner.offset;
    const statement = scanner.word().toLowerCase();
    if (!/^[a-z]\w{0,23}$/.test(statement)) scanner.expected("a statement such as 'v' or 'f'", start);
    if (statement === 's') {
      const name = scanner.word().toLowerCase();
      this.group = this.groups.get(name) ?? this.groups.size;
      this.groups.set(name, this.group);
    } else if (statement === 'usemtl') {
      const name = scanner.restOfLine();
      if (!materialNames.has(name))
        needHeap(`${scanner.fileName}: the model`, materialNames.size * MATERIAL_BYTES);
      this.material = materialNames.get(name) ?? materialNames.size;
      materialNames.set(name, this.material);
    } else if (statement === 'mtllib') this.libraries.add(scanner.restOfLine());
    else if (statement === 'p' || statement === 'l') this.remark('points and lines are not drawn', start);
    else if (FREE_FORM.includes(statement)) this.remark('free-form curves and surfaces are not drawn', start);
    else if (!WITHOUT_EFFECT.includes(statement))
      this.remark(`the statement ${quoteName(statement)} is not supported, and is left out`, start);
    while (scanner.hasMoreOnLine()) scanner.word();
  }

  /** Only the first of its kind. */
  private remark(message: string, offset: number): void {
    if (this.remarks.has(message) || this.remarks.size === MOST_REMARKS) return;
    this.remarks.add(message);
    this.notify?.(`${this.scanner.placeOf(offset)}: ${message}`);
  }
}
