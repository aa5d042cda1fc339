// Quantizing that is stable in time. A dither turns the least change into a new pattern everywhere, so each frame
// is searched only near what has changed, and the rest is held.

import { type Framebuffer, isSameSize, type Size } from '../picture/framebuffer';
import { OptionError } from '../runtime/errors';
import type { CodedScreen } from '../screen/screen';
import { type Color, colorsFromBytes } from './color';
import { PictureEncoder } from './dithers';
import { showsExactly } from './exact-fit';
import { attainablePicture, seenFromStored } from './gamma';
import { Holder } from './holder';
import type { QuantizeOptions } from './options';
import { resolveTarget, type Target } from './target';
import { Workspace } from './workspace';

/** Folds the frames of an animation, in order and all of one size, into screens that share `options.palette`. */
export class SteadyQuantizer {
  private readonly target: Target;
  private readonly colors: Color[];
  private state?: { size: Size; workspace: Workspace; holder: Holder };

  constructor(private readonly options: QuantizeOptions & { palette: Uint8Array }) {
    this.target = resolveTarget(options);
    this.colors = colorsFromBytes(seenFromStored(this.palette, this.target));
  }

  next(picture: Framebuffer): CodedScreen {
    const { target, colors, palette } = this;
    const { encoding, depth, registerBits } = target;
    if (encoding === 'direct' || target.slices)
      throw new OptionError('only a screen with one palette can be held still');
    const source = attainablePicture(picture, target);
    const { workspace, holder } = this.start(source);
    const dither = showsExactly(source, colors, target) ? 'none' : target.dither;

    workspace.load(source);
    if (holder.plan(source, dither)) {
      workspace.forAWhile(() =>
        new PictureEncoder(
          workspace,
          source,
          () => colors,
          () => {},
        ).encode(dither),
      );
      holder.keep(source);
    }
    const { width, height } = source;
    return {
      mode: this.options.mode,
      width,
      height,
      encoding,
      depth,
      registerBits,
      palette,
      codes: holder.codes,
    };
  }

  private get palette(): Uint8Array {
    return this.target.shared ?? this.options.palette;
  }

  private start({ width, height }: Size): { workspace: Workspace; holder: Holder } {
    const size = this.state?.size ?? { width, height };
    if (!isSameSize({ width, height }, size))
      throw new OptionError(`a ${width}x${height} frame cannot follow ${size.width}x${size.height} ones`);
    if (!this.state) {
      const workspace = new Workspace(this.target, [size]);
      this.state = { size, workspace, holder: new Holder(workspace, size) };
    }
    return this.state;
  }
}
