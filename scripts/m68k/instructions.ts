// The instructions that the viewer uses, encoded as in Motorola's M68000 Family Programmer's Reference Manual.
import { type Context, type Kind, parseOperand, type Size } from './operands';

interface Form {
  sizes: string[];
  /** The kinds that each operand may be. */
  operands: Kind[][];
  /** The first word, from the size and each operand's six bits. */
  opcode(size: Size, first: number, second: number): number;
}

const WRITABLE: Kind[] = ['data', 'memory', 'increment'];
const DATA: Kind[] = [...WRITABLE, 'relative'];
const ANY: Kind[] = [...DATA, 'address', 'immediate'];
const PLACE: Kind[] = ['memory', 'relative'];
const SIZED = ['b', 'w', 'l'];
const UNSIZED = [''];
const SIZE_BITS = { b: 0x00, w: 0x40, l: 0x80 };
const MOVE_OPCODES = { b: 0x1000, w: 0x3000, l: 0x2000 };
const BRANCHES: Record<string, number> = { bra: 0, bsr: 1, bcc: 4, bne: 6, beq: 7, bpl: 10 };

const upperRegister = (bits: number): number => (bits & 7) << 9;

const move = (sizes: string[], destination: Kind[]): Form => ({
  sizes,
  operands: [ANY, destination],
  opcode: (size, from, to) => MOVE_OPCODES[size] | upperRegister(to) | ((to & 0o70) << 3) | from,
});
const single = (base: number): Form => ({
  sizes: SIZED,
  operands: [WRITABLE],
  opcode: (size, operand) => base | SIZE_BITS[size] | operand,
});
const withImmediate = (base: number): Form => ({
  sizes: SIZED,
  operands: [['immediate'], WRITABLE],
  opcode: (size, _, to) => base | SIZE_BITS[size] | to,
});
const intoData = (base: number, source: Kind[]): Form => ({
  sizes: SIZED,
  operands: [source, ['data']],
  opcode: (size, from, to) => base | upperRegister(to) | SIZE_BITS[size] | from,
});
const intoAddress = (base: number, sizes: string[], source: Kind[]): Form => ({
  sizes,
  operands: [source, ['address']],
  opcode: (_, from, to) => base | upperRegister(to) | from,
});
const unsized = (base: number, ...operands: Kind[][]): Form => ({
  sizes: UNSIZED,
  operands,
  opcode: (_, first = 0, last = first) => base | last,
});

const FORMS: Record<string, Form> = {
  add: intoData(0xd000, [...DATA, 'address']),
  adda: intoAddress(0xd1c0, ['l'], ANY),
  and: intoData(0xc000, DATA),
  andi: withImmediate(0x0200),
  btst: unsized(0x0800, ['immediate'], DATA),
  clr: single(0x4200),
  cmp: intoData(0xb000, DATA),
  cmpi: withImmediate(0x0c00),
  jmp: unsized(0x4ec0, PLACE),
  jsr: unsized(0x4e80, PLACE),
  lea: intoAddress(0x41c0, UNSIZED, PLACE),
  move: move(SIZED, WRITABLE),
  movea: move(['w', 'l'], ['address']),
  not: single(0x4600),
  rts: unsized(0x4e75),
  swap: unsized(0x4840, ['data']),
  tst: single(0x4a00),
};

/** The words of one instruction, such as `move.w` with the operands `d0` and `2(a1)`. */
export function encodeInstruction(mnemonic: string, texts: string[], context: Context): number[] {
  const [name, suffix = ''] = mnemonic.split('.');
  const { address, evaluate, field } = context;
  const distance = (label: string, bits: number): number =>
    field(evaluate(label) - address - 2, bits, -(2 ** (bits - 1)), 2 ** (bits - 1) - 1);
  const dataRegister = (text: string): number => {
    if (!/^d[0-7]$/.test(text)) throw new Error(`${name} needs a data register`);
    return Number(text[1]);
  };

  if (name in BRANCHES) {
    const opcode = 0x6000 | (BRANCHES[name] << 8);
    if (suffix === 'w') return [opcode, distance(texts[0], 16)];
    // A distance of zero in the opcode announces a second word.
    if (suffix === 's' && evaluate(texts[0]) !== address + 2) return [opcode | distance(texts[0], 8)];
    throw new Error('a branch is .w, or .s to anywhere but the next instruction');
  }
  if (mnemonic === 'dbra') return [0x51c8 | dataRegister(texts[0]), distance(texts[1], 16)];
  if (mnemonic === 'moveq') {
    const value = field(evaluate(texts[0].replace(/^#/, '')), 8, -128, 127);
    return [0x7000 | upperRegister(dataRegister(texts[1])) | value];
  }

  const form = FORMS[name];
  if (!form?.sizes.includes(suffix)) throw new Error(`${mnemonic} is not an instruction of this assembler`);
  const size = (suffix || 'w') as Size;
  const operands = texts.map((text) => parseOperand(text, context));
  const isAllowed =
    operands.length === form.operands.length &&
    operands.every(({ kind }, i) => form.operands[i].includes(kind) && !(kind === 'address' && size === 'b'));
  if (!isAllowed) throw new Error(`${mnemonic} does not take these operands`);
  const words = [form.opcode(size, operands[0]?.bits, operands[1]?.bits)];
  for (const operand of operands) words.push(...operand.extension(size, words.length - 1));
  return words;
}
