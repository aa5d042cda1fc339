import { createFramebuffer, type Size } from '../../picture/framebuffer';
import type { Mode } from '../../screen/mode';
import type { Screen } from '../../screen/screen';
import { type Appearance, appearanceOf, type Showable, type UnfoldedPicture } from '../appearance';
import { cycled, cycleShifts, runningCycles } from '../cycling';
import { INTERLACES, type Look, MONITORS } from '../look';
import { Player } from '../player';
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
  private player?: Player;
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
    this.player = exhibit.anim && new Player(exhibit.anim);
    this.isBusy = this.showsBuffer = false;
  }

  showDraft(size: Size, mode?: Mode, rgb = createFramebuffer(size).rgb): void {
    this.exhibit = { picture: { ...size, mode, rgb } };
    this.player = undefined;
  }

  setLines(first: number, rgb: Uint8Array): void {
    const picture = this.exhibit.picture as UnfoldedPicture;
    picture.rgb.set(rgb, first * picture.width * 3);
  }

  /** Empty while no colours cycle. */
  shiftsAt(ms: number): number[] {
    return this.isCycling ? cycleShifts(this.picture, ms / 1000) : [];
  }

  /** Undefined for a still. */
  frameAt(ms: number): Screen | undefined {
    return this.player?.screenAt(ms);
  }

  msToNextFrame(ms: number): number {
    return this.player?.msToNextFrame(ms) ?? Infinity;
  }

  pictureAt(ms: number): Showable {
    const picture = this.frameAt(ms) ?? this.picture;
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
    if (this.player) {
      this.player.isPaused = !this.player.isPaused;
      this.isCycling = !this.player.isPaused;
      return this.player.isPaused ? 'Paused' : 'Playing';
    }
    if (runningCycles(this.picture).length === 0) return 'This picture has no colour cycles';
    this.isCycling = !this.isCycling;
    return `Colour cycling: ${this.isCycling ? 'on' : 'off'}`;
  }
}
