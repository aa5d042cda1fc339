import { LimitError } from '../../../runtime/errors';
import type { NamedFile } from '../../named-files';
import type { Rules } from '../rules/rules';
import type { Block } from './blocks';
import { Lexeme, Lexer } from './lexer';
import { MAX_CALL_DEPTH, MAX_NESTING, STEPS_BETWEEN_CHECKS } from './limits';
import { type Name, Names } from './names';
import { type Cell, isDeclared, type Macro, type Value, type ValueArray } from './values';

export enum Token {
  Word,
  Number,
  String,
  Identifier,
  /** The end of the scene, or a stray character. */
  None,
}

/** Passing over more bytes than this, as of a comment, takes several steps. */
const LONG_GAP = 64;

/** The scene's tokens, with directives obeyed and macros expanded as the next one is looked at. */
export abstract class TokenStream {
  readonly names = new Names();
  readonly blocks: Block[] = [];
  lexer: Lexer;
  /** The length of the scene's file, and of each that it has included. */
  textLength: number;
  /** How many steps have been taken, and how many brackets are open. */
  taken = 0;
  nesting = 0;
  /** These describe the token that was last looked at. */
  token: Token = Token.None;
  name: Name | undefined = undefined;
  cell: Cell | undefined = undefined;

  private readonly includes = new Map<Uint8Array, Lexer>();
  private nextCheck = STEPS_BETWEEN_CHECKS;
  private isHeld = false;
  private heldWord = '';
  /** A declaration needs no end mark, so the search for its end must not run a directive or a macro. */
  private guardedBlocks = -1;
  private guardedNesting = -1;

  /** The keywords of versions after `keywordVersion` are noted as they are taken. */
  constructor(
    bytes: Uint8Array,
    path: string,
    private readonly keywordVersion: number,
  ) {
    this.lexer = new Lexer(bytes, path, this.names);
    this.textLength = bytes.length;
  }

  /** The next keyword or symbol, or '' if something else comes next. */
  get word(): string {
    if (!this.isHeld) this.fetch(true);
    return this.heldWord;
  }

  /** Looks at a token that has to come, so that no declaration can end before it. */
  peek(): Token {
    if (!this.isHeld) this.fetch(false);
    return this.token;
  }

  /** What the next token stands for, if it is a declared name or an element of an array. */
  get value(): Value | undefined {
    return this.peek() === Token.Identifier ? this.cell?.value : undefined;
  }

  /** The spelling of the next token if it is a name, declared or not. */
  get identifier(): string | undefined {
    return this.peek() === Token.Identifier ? this.name?.text : undefined;
  }

  get isAtEnd(): boolean {
    return this.peek() === Token.None && this.lexer.start === this.lexer.offset;
  }

  get isAtDeclarationEnd(): boolean {
    return this.word === '' && !this.isHeld;
  }

  /** Takes the token that was last looked at. */
  advance(): void {
    if (!this.isHeld) this.fetch(false);
    this.isHeld = false;
    this.countSteps(1);
    if (this.token === Token.Identifier && this.cell?.omissions)
      for (const feature of this.cell.omissions) this.leaveOut(feature);
    if (this.token !== Token.Word) return;
    const name = this.name as Name;
    if (name.nesting !== 0) this.nest(name.nesting);
    else if (name.since > this.keywordVersion) this.noteKeyword(name);
  }

  /** A token is one step. What takes more time or memory than a token counts as more. */
  countSteps(steps: number): void {
    this.taken += steps;
    if (this.taken < this.nextCheck) return;
    this.nextCheck = this.taken + STEPS_BETWEEN_CHECKS;
    this.checkEffort();
  }

  nest(change: number): void {
    this.nesting += change;
    if (this.nesting > MAX_NESTING)
      throw new LimitError(`${this.place}: brackets are nested past the limit of ${MAX_NESTING} levels`);
  }

  /** Reads something that ends at the first directive or name after it. */
  guarded<T>(read: () => T): T {
    const { guardedBlocks, guardedNesting } = this;
    this.guardedBlocks = this.blocks.length;
    this.guardedNesting = this.nesting;
    try {
      return read();
    } finally {
      this.guardedBlocks = guardedBlocks;
      this.guardedNesting = guardedNesting;
    }
  }

  /** A file keeps its lexer, and what that remembers, for the next time that it is included. */
  enterFile({ bytes, path }: NamedFile): void {
    let file = this.includes.get(bytes);
    if (!file) {
      file = new Lexer(bytes, path, this.names);
      this.includes.set(bytes, file);
      this.textLength += bytes.length;
    }
    this.enter('include', file, 0);
  }

  /** Goes on in a macro or an included file, in a new scope. */
  enter(kind: 'macro' | 'include', file: Lexer, offset: number): void {
    if (this.names.level >= MAX_CALL_DEPTH) {
      throw new LimitError(
        `${this.place}: macros and includes are nested past the limit of ${MAX_CALL_DEPTH} levels`,
      );
    }
    const { lexer } = this;
    this.blocks.push({ kind, file: lexer, start: lexer.start, returnOffset: lexer.offset });
    this.names.openScope();
    this.lexer = file;
    file.offset = offset;
  }

  leave({ file, returnOffset }: { file: Lexer; returnOffset: number }): void {
    this.blocks.pop();
    this.names.closeScope();
    this.lexer = file;
    file.offset = returnOffset;
  }

  /** Such as "chess.pov:3:1", for a remark. */
  get place(): string {
    return this.lexer.placeOf(this.lexer.start);
  }

  abstract get rules(): Rules;
  abstract leaveOut(feature: string): void;
  protected abstract noteKeyword(name: Name): void;
  protected abstract checkEffort(): void;
  protected abstract obeyDirective(): void;
  protected abstract callMacro(macro: Macro): void;
  protected abstract readElement(array: ValueArray): Cell;

  private fetch(mayEndDeclaration: boolean): void {
    while (!this.isHeld) {
      const { lexer } = this;
      const from = lexer.offset;
      const lexeme = lexer.next();
      if (lexer.offset - from > LONG_GAP) this.countSteps((lexer.offset - from) >> 5);
      const { name } = lexer;
      const isWord =
        lexeme === Lexeme.Name && name.isKeyword && (name.binding === undefined || this.hidesName(name));
      if (isWord && name.text === ';' && this.rules.ignoresSemicolons && !this.isGuarded) continue;
      if (isWord && name.text !== '#') {
        this.name = name;
        this.hold(Token.Word, name.text);
      } else if (lexeme === Lexeme.Number) this.hold(Token.Number, '');
      else if (lexeme === Lexeme.String) this.hold(Token.String, '');
      else if (mayEndDeclaration && this.isGuarded) {
        lexer.offset = lexer.start;
        this.heldWord = '';
        return;
      } else if (isWord) this.obeyDirective();
      else if (lexeme === Lexeme.Name) this.resolve(name);
      else if (lexeme === Lexeme.End) this.endFile();
      else this.hold(Token.None, '');
    }
  }

  private hidesName({ binding }: Name): boolean {
    return this.rules.keywordsHideNames && binding?.level === 0;
  }

  private get isGuarded(): boolean {
    return this.nesting === this.guardedNesting && this.blocks.length <= this.guardedBlocks;
  }

  private hold(token: Token, word: string): void {
    this.token = token;
    this.heldWord = word;
    this.isHeld = true;
  }

  private resolve(name: Name): void {
    let cell = name.binding?.cell;
    let value = cell?.value;
    if (isDeclared(value) && value.kind === 'macro') {
      this.callMacro(value.value);
      return;
    }
    while (isDeclared(value) && value.kind === 'array' && this.lexer.comesNext('[')) {
      cell = this.readElement(value.value);
      value = cell.value;
    }
    this.name = name;
    this.cell = cell;
    this.hold(Token.Identifier, '');
  }

  private endFile(): void {
    const block = this.blocks.at(-1);
    if (!block) this.hold(Token.None, '');
    else if (block.kind === 'include') this.leave(block);
    else block.file.fail(`this #${block.kind} has no #end`, block.start);
  }
}
