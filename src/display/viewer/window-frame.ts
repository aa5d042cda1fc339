import { isSameSize, type Size } from '../../picture/framebuffer';
import { windowBounds } from '../layout';
import type { Rectangle, Sdl } from '../sdl';

/** The window's place on the desktop. */
export class WindowFrame {
  private bounds: Rectangle;
  /** The size that suited the last picture. A window of any other has been resized by the user. */
  private fitted: Size;

  /** Opens the window. `shape` is the size of its contents in square pixels. */
  constructor(
    private readonly sdl: Sdl,
    title: string,
    shape: Size,
    private isFullScreen: boolean,
  ) {
    // With no window manager nobody answers a request for the full screen, so ask for its size as well.
    const desktop = sdl.desktopBounds();
    this.fitted = this.bounds = windowBounds(shape, desktop);
    sdl.openWindow(title, isFullScreen ? desktop : this.bounds);
    sdl.showCursor(!isFullScreen);
  }

  /** Call once the first frame is on show: SDL waits up to 100 ms for a window manager to grant the full screen. */
  settle(): void {
    if (this.isFullScreen) this.sdl.setFullScreen(true);
  }

  toggleFullScreen(): void {
    const { sdl } = this;
    this.isFullScreen = !this.isFullScreen;
    if (this.isFullScreen) {
      this.bounds = sdl.bounds();
      sdl.setBounds(sdl.desktopBounds());
      sdl.setFullScreen(true);
    } else {
      sdl.setFullScreen(false);
      sdl.setBounds(this.bounds);
    }
    sdl.showCursor(!this.isFullScreen);
  }

  /** Suits the window to another picture, unless the user has chosen its size. */
  fit(shape: Size): void {
    const present = this.isFullScreen ? this.bounds : this.sdl.bounds();
    const wanted = windowBounds(shape, this.sdl.desktopBounds());
    if (!isSameSize(present, this.fitted) || isSameSize(present, wanted)) return;
    this.fitted = this.bounds = wanted;
    if (!this.isFullScreen) this.sdl.setBounds(wanted);
  }
}
