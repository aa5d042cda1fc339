import { listPalettes } from '../../api/screens';
import { print } from '../messages';

export function palettes(): void {
  for (const { name, colors, title = '' } of listPalettes()) {
    print(`${name.padEnd(15)}${`${colors.length / 3}`.padStart(4)} colours  ${title}`);
  }
}
