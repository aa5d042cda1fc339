import { createFramebuffer, type Size } from '../../picture/framebuffer';
import type { Mode } from '../../screen/mode';
import { type Appearance, appearanceOf, type Showable, type UnfoldedPicture } from '../appearance';
import { cycled, cycleShifts, runningCycles } from '../cycling';
import { INTERLACES, type Look, MONITORS } from '../look';
import type { Exhibit } from '../protocol';

/** Until there is a picture, black in a monitor's shape. */
const NOTHING = createFramebuffer({ width: 4, height: 3 });

const INTERLACE_NAMES = { shimmer: 'shimmer', steady: 'steady', flicker: 'full flicker' };

function after<Item>(items: readonly Item[], item: Item): Item {
  return items[(items.indexOf(item) + 1) % items.length];
}

/** What is on show, and how. Each method that a key calls returns the words that confirm it. */
export class Selection {
  look: Look = {};
  name = '';
  /** Whether the program is still at work on the picture. */
  isBusy = false;
  private exhibit: Omit<Exhibit, 'name'> = { picture: NOTHING };
  private showsBuffer = false;
  private isCycling = true;

  get picture(): Showable {
    return (this.showsBuffer && this.exhibit.buffer) || this.exhibit.picture;
  }

  get appearance(): Appearance {
    // Presenting fields would take time from the tracer.
    return appearanceOf(this.picture, this.isBusy ? { ...this.look, interlace: 'steady' } : this.look);
  }

  show({ name, ...exhibit }: Exhibit): void {
    this.name = name;
    this.exhibit = exhibit;
    this.isBusy = this.showsBuffer = false;
  }

  showDraft(size: Size, mode?: Mode, rgb = createFramebuffer(size).rgb): void {
    this.exhibit = { picture: { ...size, mode, rgb } };
  }

  setLines(first: number, rgb: Uint8Array): void {
    const picture = this.exhibit.picture as UnfoldedPicture;
    picture.rgb.set(rgb, first * picture.width * 3);
  }

  /** Empty while no colours cycle. */
  shiftsAt(ms: number): number[] {
    return this.isCycling ? cycleShifts(this.picture, ms / 1000) : [];
  }

  pictureAt(ms: number): Showable {
    const { picture } = this;
    return 'palette' in picture ? cycled(picture, this.shiftsAt(ms)) : picture;
  }

  nextMonitor(): string {
    this.look.monitor = after(MONITORS, this.appearance.monitor);
    return `Monitor: ${this.look.monitor}`;
  }

  nextInterlace(): string {
    const { interlace } = appearanceOf(this.picture, this.look);
    if (!interlace) return 'This screen is not interlaced';
    this.look.interlace = after(INTERLACES, interlace);
    return `Interlace: ${INTERLACE_NAMES[this.look.interlace]}`;
  }

  flipBuffer(): string {
    if (!this.exhibit.buffer) return this.isBusy ? 'Not folded yet' : 'This picture has no buffer to flip to';
    this.showsBuffer = !this.showsBuffer;
    return this.showsBuffer ? '4096-colour buffer' : 'Folded picture';
  }

  toggleCycling(): string {
    if (runningCycles(this.picture).length === 0) return 'This picture has no colour cycles';
    this.isCycling = !this.isCycling;
    return `Colour cycling: ${this.isCycling ? 'on' : 'off'}`;
  }
}
