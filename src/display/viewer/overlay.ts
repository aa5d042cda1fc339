import { GLYPH, isInked } from '../../picture/font';
import { isSameSize, type Size } from '../../picture/framebuffer';
import type { Rectangle, Sdl } from '../sdl';

/** The fields have 0 and 1. */
const SLOT = 2;
const FLASH_MS = 1500;

/** Workbench 1.3's blue, white and orange. */
const PAPER = 0x0055aa;
const INK = 0xffffff;
const EDGE = 0xff8800;

/** In the font's pixels, as are the panel's other measures. */
const CELL: Size = { width: GLYPH.width + 1, height: GLYPH.height + 2 };
const PADDING = 5;
/** The letters are enlarged by the most that leaves the window this large. */
const ROOM: Size = { width: 400, height: 300 };

/** One panel of text over the picture: a key's answer, or else the help, or else a fault. */
export class Overlay {
  help?: string;
  fault?: string;
  private flashed = { text: '', until: 0 };
  private shown: { text?: string; size: Size; target?: Rectangle } = { size: ROOM };

  constructor(private readonly sdl: Sdl) {}

  flash(text: string): void {
    this.flashed = { text, until: performance.now() + FLASH_MS };
  }

  /** Returns whether it has changed. */
  update(size: Size): boolean {
    const text = performance.now() < this.flashed.until ? this.flashed.text : (this.help ?? this.fault);
    if (text === this.shown.text && isSameSize(size, this.shown.size)) return false;
    this.shown = { text, size, target: text ? this.prepare(text, size) : undefined };
    return true;
  }

  draw(): void {
    if (this.shown.target) this.sdl.draw(SLOT, this.shown.target);
  }

  private prepare(text: string, window: Size): Rectangle {
    const scale = Math.floor(Math.min(window.width / ROOM.width, window.height / ROOM.height)) || 1;
    const columns = Math.max(1, Math.floor((window.width / scale - 4 * PADDING) / CELL.width));
    const panel = drawPanel(wrapped(text, columns));
    this.sdl.createFrame(SLOT, panel.width, panel.height);
    this.sdl.upload(SLOT, 0, new Uint8Array(panel.pixels.buffer));

    const [width, height] = [panel.width * scale, panel.height * scale];
    const isCentred = text === this.help;
    return {
      x: isCentred ? (window.width - width) >> 1 : PADDING * scale,
      y: isCentred ? (window.height - height) >> 1 : window.height - height - PADDING * scale,
      width,
      height,
    };
  }
}

/** Breaks lines at a space where there is one. */
function wrapped(text: string, columns: number): string[] {
  return (
    text.match(new RegExp(`.{1,${columns}}(?= |$)|.{1,${columns}}`, 'gm'))?.map((line) => line.trim()) ?? []
  );
}

function drawPanel(lines: string[]): Size & { pixels: Uint32Array } {
  const width = Math.max(0, ...lines.map(({ length }) => length)) * CELL.width + 2 * PADDING;
  const height = lines.length * CELL.height + 2 * PADDING;
  const colorAt = (x: number, y: number): number => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return EDGE;
    const [left, top] = [x - PADDING, y - PADDING - 1];
    const character = lines[Math.floor(top / CELL.height)]?.[Math.floor(left / CELL.width)];
    return character && isInked(character, left % CELL.width, top % CELL.height) ? INK : PAPER;
  };
  const pixels = Uint32Array.from({ length: width * height }, (_, i) =>
    colorAt(i % width, Math.floor(i / width)),
  );
  return { width, height, pixels };
}
