import type { PartRecord } from '../../formats/part';
import type { Framebuffer } from '../../picture/framebuffer';
import type { LineRange } from '../../picture/line-range';
import type { QuantizeOptions } from '../../quantize/options';
import type { Rendering } from '../../render/render';
import type { Mode } from '../../screen/mode';
import type { Screen } from '../../screen/screen';

export type Effort = Pick<Rendering, 'rays' | 'pixels' | 'ms' | 'threads'>;

/** A picture at its final size, traced or read, and ready for its colours. */
export interface Source {
  picture: Framebuffer;
  /** Undefined for plain true colour with square pixels. */
  mode?: Mode;
  /** How to fold it; undefined if it is saved as it is. */
  colors?: QuantizeOptions;
  /** The input's own screen, if nothing asks for another. */
  keptScreen?: Screen;
  /** The lines that were traced, if not all. */
  lines?: readonly LineRange[];
  /** What traced them. */
  record?: PartRecord;
  rendering?: Effort;
  readMs: number;
  /** Call once the output is saved. */
  cleanUp?: () => void;
}
