import {
  FIRST_KEYWORDS,
  LATER_KEYWORDS,
  RETIRED_KEYWORDS,
  SECOND_KEYWORDS,
  SYMBOLS,
  THIRD_KEYWORDS,
} from './keywords';
import type { Cell } from './values';

export interface Binding {
  cell: Cell;
  /** 0 is the whole scene; each include and macro call adds one. */
  level: number;
  outer: Binding | undefined;
}

const RETIRED = new Set(RETIRED_KEYWORDS);

/** One spelling. It holds its own innermost binding, so that reading a name needs no search. */
export class Name {
  binding: Binding | undefined = undefined;
  /** The next name in its bucket. */
  sibling: Name | undefined = undefined;
  /** How far a bracket changes the nesting. */
  readonly nesting: number;
  readonly isKeyword: boolean;
  readonly isLater: boolean;

  constructor(
    readonly text: string,
    /** The version that made it a keyword, or 0. 3.1 stands for all the later ones. */
    readonly since: number,
  ) {
    this.nesting = '{(['.includes(text) ? 1 : '})]'.includes(text) ? -1 : 0;
    this.isKeyword = since > 0;
    this.isLater = since > 3;
  }

  /** Whether a scene of this version may not declare it. */
  isReservedIn(version: number): boolean {
    return this.isKeyword && !this.isLater && this.since <= Math.max(1, version) && !RETIRED.has(this.text);
  }
}

/** There are always at least so many buckets for each name. */
const BUCKETS_PER_NAME = 2;
const FIRST_BUCKETS = 1 << 12;

export function nextHash(hash: number, byte: number): number {
  return (Math.imul(hash, 31) + byte) | 0;
}

/** The names of one reading, and their scopes. */
export class Names {
  private readonly all: Name[] = [];
  private buckets: (Name | undefined)[] = new Array(FIRST_BUCKETS).fill(undefined);
  /** The symbols of one character, by its byte. */
  readonly signs: Name[] = new Array(128).fill(undefined);
  /** For each open scope, the names that it binds. */
  private readonly scopes: Name[][] = [[]];

  constructor() {
    for (const text of [...SYMBOLS, ...FIRST_KEYWORDS]) this.add(text, 1);
    for (const text of SECOND_KEYWORDS) this.add(text, 2);
    for (const text of [...THIRD_KEYWORDS, ...RETIRED_KEYWORDS]) this.add(text, 3);
    for (const text of LATER_KEYWORDS) this.add(text, 3.1);
    for (const text of SYMBOLS) if (text.length === 1) this.signs[text.charCodeAt(0)] = this.named(text);
  }

  get level(): number {
    return this.scopes.length - 1;
  }

  /** Finds a name without making a string of its bytes. */
  find(bytes: Buffer, start: number, end: number, hash: number): Name {
    for (let name = this.buckets[hash & (this.buckets.length - 1)]; name; name = name.sibling) {
      const { text } = name;
      if (text.length !== end - start) continue;
      let same = 0;
      while (same < text.length && text.charCodeAt(same) === bytes[start + same]) same++;
      if (same === text.length) return name;
    }
    return this.add(bytes.toString('latin1', start, end), 0);
  }

  named(text: string): Name {
    return this.find(Buffer.from(text, 'latin1'), 0, text.length, hashOf(text));
  }

  openScope(): void {
    this.scopes.push([]);
  }

  closeScope(): void {
    const { level } = this;
    for (const name of this.scopes.pop() ?? []) {
      if (name.binding?.level === level) name.binding = name.binding.outer;
    }
  }

  /** The cell that `#declare` or `#local` sets. */
  cellToSet(name: Name, level: number | undefined): Cell {
    const { binding } = name;
    if (binding && (level === undefined || binding.level >= level)) return binding.cell;
    return this.bind(name, { value: undefined }, Math.min(level ?? 0, this.level));
  }

  bind(name: Name, cell: Cell, level: number = this.level): Cell {
    name.binding = { cell, level, outer: name.binding };
    if (level > 0) this.scopes[level].push(name);
    return cell;
  }

  unbind(name: Name): void {
    name.binding = name.binding?.outer;
  }

  private add(text: string, since: number): Name {
    const name = new Name(text, since);
    if (BUCKETS_PER_NAME * this.all.push(name) <= this.buckets.length) this.putInBucket(name);
    else {
      this.buckets = new Array(4 * this.buckets.length).fill(undefined);
      for (const each of this.all) this.putInBucket(each);
    }
    return name;
  }

  private putInBucket(name: Name): void {
    const bucket = hashOf(name.text) & (this.buckets.length - 1);
    name.sibling = this.buckets[bucket];
    this.buckets[bucket] = name;
  }
}

function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = nextHash(hash, text.charCodeAt(i));
  return hash;
}
