import type { PartRecord } from '../../api/formats';
import type { LineRange } from '../../api/screens';
import type { Framebuffer, Mode, QuantizeOptions, Rendering, Screen } from '../../index';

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
