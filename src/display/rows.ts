/** Whether two pictures of red, green and blue bytes differ on a row. */
export function rowDiffers(a: Uint8Array, b: Uint8Array, width: number, y: number): boolean {
  const [start, end] = [y * width * 3, (y + 1) * width * 3];
  return Buffer.compare(a.subarray(start, end), b.subarray(start, end)) !== 0;
}
