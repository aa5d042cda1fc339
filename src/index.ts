export type { Framebuffer, Size } from './picture/framebuffer';
export * from './runtime/errors';
export type { Mode } from './screen/mode';
export { scanOut } from './screen/scan-out';
export type { Screen } from './screen/screen';
