export * from './dither/dither-exports';
export * from './dither/palette-exports';
export * from './dither/screen-exports';
