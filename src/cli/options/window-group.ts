import type { Command } from 'commander';

export interface WindowOptions {
  show?: boolean;
  windowed?: boolean;
}

export function addWindowOptions(command: Command): void {
  command
    .optionsGroup('Window:')
    .option('--show', 'show the picture, as is done when no output is named')
    .option('--no-show', 'only save it')
    .option('--windowed', 'in a window, not full screen');
}
