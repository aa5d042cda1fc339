/** A fault that the user can mend. Its message is shown as it stands, with no stack trace. */
export class RetrorayError extends Error {
  override name = 'RetrorayError';
}

/** A picture, palette or part file that is damaged, or of a kind that retroray does not read. */
export class FormatError extends RetrorayError {
  override name = 'FormatError';
}

/** A file that cannot be read or written. The system's own error is its `cause`. */
export class FileError extends RetrorayError {
  override name = 'FileError';
}

/** Options that mean nothing, alone or together. */
export class OptionError extends RetrorayError {
  override name = 'OptionError';
}

/** An argument of a modelling function that describes nothing. */
export class ModelError extends RetrorayError {
  override name = 'ModelError';
}

/** Input past one of the stated limits. */
export class LimitError extends RetrorayError {
  override name = 'LimitError';
}

/** No window can be opened here. */
export class DisplayError extends RetrorayError {
  override name = 'DisplayError';
}

/** Lines and columns count from 1. */
export interface SourcePosition {
  file: string;
  line: number;
  column: number;
}

/** A fault in a scene's text. */
export class SceneError extends RetrorayError {
  override name = 'SceneError';

  constructor(
    readonly position: SourcePosition,
    readonly problem: string,
  ) {
    super(`${position.file}:${position.line}:${position.column}: ${problem}`);
  }
}

/** Receives one line for the user about a choice made or something left out. The library itself prints nothing. */
export type Notify = (message: string) => void;
