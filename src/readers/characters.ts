// The bytes of ASCII that scanners look for.

export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;
/** DOS ends a text file here, and pads the rest. */
export const CONTROL_Z = 26;
export const SPACE = 32;
export const PLUS = 43;
export const MINUS = 45;
export const POINT = 46;
export const ZERO = 48;
export const BACKSLASH = 92;
export const LOWER_E = 101;
export const LOWER_CASE_BIT = 32;

export function isSpace(byte: number): boolean {
  return byte === SPACE || (byte >= 9 && byte <= CARRIAGE_RETURN);
}

export function isLineEnd(byte: number): boolean {
  return byte === LINE_FEED || byte === CARRIAGE_RETURN;
}

export function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= ZERO + 9;
}

export function isLetter(byte: number): boolean {
  const lowerCase = byte | LOWER_CASE_BIT;
  return lowerCase >= 97 && lowerCase <= 122;
}
