// PLY's header, by Greg Turk's "The PLY Polygon File Format": elements, each with a count and its properties.
import type { TextScanner } from '../text-scanner';

export interface NumberType {
  bytes: number;
  /** What stands for full strength in a colour. */
  full: number;
  read: (view: DataView, offset: number, isLittleEndian: boolean) => number;
}

export interface Property {
  name: string;
  type: NumberType;
  /** Makes it a list. */
  countType?: NumberType;
}

export interface Element {
  name: string;
  count: number;
  properties: Property[];
}

export interface Header {
  format: string;
  elements: Element[];
  /** MeshLab names them in comments. */
  textureNames: string[];
}

const FORMATS = ['ascii', 'binary_little_endian', 'binary_big_endian'];

const TYPES: [names: string[], NumberType][] = [
  [['char', 'int8'], { bytes: 1, full: 127, read: (view, at) => view.getInt8(at) }],
  [['uchar', 'uint8'], { bytes: 1, full: 255, read: (view, at) => view.getUint8(at) }],
  [['short', 'int16'], { bytes: 2, full: 255, read: (view, at, little) => view.getInt16(at, little) }],
  [['ushort', 'uint16'], { bytes: 2, full: 65535, read: (view, at, little) => view.getUint16(at, little) }],
  [['int', 'int32'], { bytes: 4, full: 255, read: (view, at, little) => view.getInt32(at, little) }],
  [['uint', 'uint32'], { bytes: 4, full: 255, read: (view, at, little) => view.getUint32(at, little) }],
  [['float', 'float32'], { bytes: 4, full: 1, read: (view, at, little) => view.getFloat32(at, little) }],
  [['double', 'float64'], { bytes: 8, full: 1, read: (view, at, little) => view.getFloat64(at, little) }],
];

/** With a no-break space or a control code in it. Passing over it would shift all the data. */
const GARBLED_STATEMENT = /^(?=.*[\p{Cc}\p{Z}])(?=.*(element|property))/u;

/** Leaves the scanner at the end of the header's last line. */
export function readHeader(scanner: TextScanner): Header {
  if (!scanner.takesWord('ply')) scanner.expected("'ply'");
  const header: Header = { format: '', elements: [], textureNames: [] };
  while (!scanner.takesWord('end_header')) {
    if (!scanner.hasMore()) scanner.expected("'end_header'");
    // Any other line is a remark: old exporters leave out the word "comment".
    const start = scanner.offset;
    const statement = scanner.word().toLowerCase();
    if (statement === 'format')
      header.format = choose(scanner, FORMATS.join(' or '), (word) =>
        FORMATS.find((format) => format === word),
      );
    else if (statement === 'element')
      header.elements.push({
        name: scanner.word().toLowerCase(),
        count: scanner.integer('a count', 0, 2 ** 31 - 1),
        properties: [],
      });
    else if (statement === 'property') {
      const element = header.elements.at(-1) ?? scanner.fail("expected 'element' before a property");
      const countType = scanner.takesWord('list') ? readType(scanner) : undefined;
      element.properties.push({ countType, type: readType(scanner), name: scanner.word().toLowerCase() });
    } else if (statement === 'comment' && scanner.word().toLowerCase() === 'texturefile')
      header.textureNames.push(scanner.restOfLine());
    else if (GARBLED_STATEMENT.test(statement)) scanner.expected("'element' or 'property'", start);
    scanner.skipLine();
  }
  if (!header.format) scanner.fail("expected a 'format' line in the header");
  scanner.skipLine();
  return header;
}

function readType(scanner: TextScanner): NumberType {
  return choose(
    scanner,
    "a type such as 'float'",
    (word) => TYPES.find(([names]) => names.includes(word))?.[1],
  );
}

function choose<Choice>(
  scanner: TextScanner,
  what: string,
  find: (word: string) => Choice | undefined,
): Choice {
  scanner.hasMoreOnLine();
  const start = scanner.offset;
  return find(scanner.word().toLowerCase()) ?? scanner.expected(what, start);
}
