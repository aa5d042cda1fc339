import { listPalettes } from '../../formats/palette/load';

export function palettes(): void {
  for (const { name, colors, title = '' } of listPalettes()) {
    console.log(`${name.padEnd(15)}${`${colors.length / 3}`.padStart(4)} colours  ${title}`);
  }
}
