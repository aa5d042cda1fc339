/** A Radiance file with unpacked rows. */
export function radianceFile(width, height, colorAt) {
  const pixels = Array.from({ length: width * height }, (_, i) => {
    const color = colorAt(i % width, Math.floor(i / width));
    const exponent = Math.floor(Math.log2(Math.max(...color))) + 1;
    return [...color.map((light) => Math.floor(light * 2 ** (8 - exponent))), exponent + 128];
  });
  return Buffer.concat([
    Buffer.from(`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${width}\n`),
    Buffer.from(pixels.flat()),
  ]);
}
