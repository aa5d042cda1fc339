import { SceneError } from '../../../runtime/errors';
import type { Rgbft, Vec3 } from '../../../scene/vector';
import type { NamedFile } from '../../named-files';
import type { ReadOptions } from '../../reader';
import type { Rules } from '../rules/rules';
import type { SceneDraft } from '../scene-draft';
import { readElement } from './arrays';
import { COLOR_WORDS, readColor } from './colors';
import { obeyDirective } from './directives';
import { floatOf, readArithmetic, startsExpression } from './expressions';
import type { Grammar, ItemTable } from './grammar';
import { EffortGuard, STEPS } from './limits';
import { callMacro } from './macros';
import type { Name } from './names';
import type { Reading } from './reading';
import { atString, readFileName, readString } from './strings';
import { Token, TokenStream } from './token-stream';
import { UnsupportedError } from './unsupported';
import {
  type Cell,
  type Declarables,
  isDeclared,
  isNumeric,
  isTrue,
  type Kind,
  type Macro,
  promoted,
  type ValueArray,
  valueOfKind,
} from './values';

/** What the parts of the grammar read a scene with. */
export class Parser extends TokenStream {
  private readonly guard = new EffortGuard();
  readonly options: ReadOptions;
  readonly draft: SceneDraft;
  /** What has been left out of the declaration that is being read, if one is. */
  omissions: readonly string[] | undefined = undefined;
  /** The state of each of the scene's random streams. */
  readonly randomStreams: number[] = [];
  /** A string has held a character of Latin-1's upper half as it is, and not by its number. */
  hasTypedAccents = false;

  constructor(
    readonly reading: Reading,
    readonly grammar: Grammar,
    startDraft: (parser: Parser) => SceneDraft,
  ) {
    super(reading.bytes, reading.options.fileName, Math.min(reading.dialect.version, 3));
    this.options = reading.options;
    this.draft = startDraft(this);
  }

  /** By the current `#version`. */
  override get rules(): Rules {
    return this.reading.dialect.rules;
  }

  accept(word: string): boolean {
    if (this.word !== word) return false;
    this.advance();
    return true;
  }

  /** Takes whichever of the words comes next, if one does. */
  acceptOneOf<Word extends string>(words: readonly Word[]): Word | undefined {
    this.peek();
    return words.find((word) => this.accept(word));
  }

  expect(word: string): void {
    this.peek();
    if (!this.accept(word)) this.expected(`'${word}'`);
  }

  /** Commas are optional nearly everywhere. */
  comma(): boolean {
    return this.accept(',');
  }

  open(): void {
    this.expect('{');
  }

  close(): void {
    this.expect('}');
  }

  /** Reads one item, if the next word is in the table. */
  item<T>(table: ItemTable<T>, target: T): boolean {
    const read = table[this.word];
    if (read === undefined) return false;
    this.advance();
    read(this, target);
    return true;
  }

  items<T>(table: ItemTable<T>, target: T): T {
    while (this.item(table, target));
    return target;
  }

  /** Passes a block unread, from its opening brace. */
  skipBlock(): void {
    const { nesting } = this;
    this.open();
    this.skipOutTo(nesting);
  }

  skipOutTo(nesting: number): void {
    while (this.nesting > nesting) {
      if (this.isAtEnd) this.expected("'}'");
      this.advance();
    }
  }

  /** Whether a float or vector expression comes next. A colour's name is one too. */
  get atNumber(): boolean {
    return startsExpression(this);
  }

  /** Whether a colour's keyword or name comes next. A bare float or vector is a colour only where one must come. */
  get atColor(): boolean {
    const { value } = this;
    return COLOR_WORDS.has(this.word) || (Array.isArray(value) && value.length === 5);
  }

  get atString(): boolean {
    return atString(this);
  }

  float(): number {
    return floatOf(this, readArithmetic(this));
  }

  integer(): number {
    return Math.trunc(this.float());
  }

  optionalFloat(fallback: number): number {
    return this.atNumber ? this.float() : fallback;
  }

  /** A switch whose keyword alone means on. */
  flag(): boolean {
    return isTrue(this.optionalFloat(1));
  }

  vector(): Vec3 {
    return this.numbers(3) as Vec3;
  }

  /** A vector of so many terms. The caller must not change it. */
  numbers(count: number): readonly number[] {
    const vector = promoted(readArithmetic(this), count);
    if (vector.length > count)
      this.fail(`expected a vector of ${count} terms, but found one of ${vector.length}`);
    return vector;
  }

  color(): Rgbft {
    return readColor(this);
  }

  string(): string {
    return readString(this, false);
  }

  /** A string whose backslashes stand for themselves, as in a DOS path. */
  fileName(): string {
    return readFileName(this);
  }

  /** Takes a name that was declared as this kind of thing, if one comes next. */
  declared<K extends Kind>(kind: K): Declarables[K] | undefined {
    const value = valueOfKind(this.value, kind);
    if (value !== undefined) this.advance();
    return value;
  }

  /** A file that the scene names. If it is not found as it is, each of the extensions is tried. */
  file(name: string, ...extensions: string[]): NamedFile {
    return this.findFile(name, ...extensions) ?? this.fail(this.reading.files.whyMissing(name));
  }

  findFile(name: string, ...extensions: string[]): NamedFile | undefined {
    this.countSteps(STEPS.file);
    return this.reading.files.find(name, this.lexer.fileName, extensions);
  }

  /** What a loader gives. It must be a constant, since the scene is read again once it has run. */
  loaded<T>(loader: () => Promise<T>): T {
    return this.reading.loaded(loader);
  }

  fail(problem: string): never {
    throw new SceneError(this.lexer.positionOf(this.lexer.start), problem);
  }

  expected(what: string): never {
    const failure = valueOfKind(this.value, 'failure');
    if (failure) throw failure;
    this.fail(`expected ${what}, but found ${this.describeToken()}`);
  }

  /** Within a declaration, the error waits until the name is used. */
  unsupported(feature: string): never {
    throw new UnsupportedError(this.lexer.positionOf(this.lexer.start), `${feature} is not supported`);
  }

  /** Names, once, an effect that only refines the picture. Within a declaration, that waits until the name is used. */
  override leaveOut(feature: string): void {
    if (!this.omissions) this.remarkOnce(`the picture is drawn without ${feature}`);
    else if (!this.omissions.includes(feature)) this.omissions = [...this.omissions, feature];
  }

  remarkOnce(text: string): void {
    this.reading.remarks.once(text, () => this.place);
  }

  /** Of a flaw that a scene may have by the thousand. The first is placed, and the others are counted. */
  remarkOnEach(text: string): void {
    this.reading.remarks.tally(text, () => this.place);
  }

  /** Call on syntax that POV-Ray 3.0 did not have. A later keyword does so by itself. */
  noteLaterSyntax(): void {
    this.reading.dialect.noteLaterSyntax();
  }

  protected override noteKeyword(name: Name): void {
    if (name.isLater) this.noteLaterSyntax();
    else if (this.names.level === 0) this.reading.dialect.noteNewerKeyword();
  }

  protected override checkEffort(): void {
    this.reading.limitGuesswork(this.taken);
    // Text that is read once cannot run away, however long it is.
    this.guard.check(this.taken - this.textLength, this);
  }

  protected override obeyDirective(): void {
    obeyDirective(this);
  }

  protected override callMacro(macro: Macro): void {
    callMacro(this, macro);
  }

  protected override readElement(array: ValueArray): Cell {
    return readElement(this, array);
  }

  private describeToken(): string {
    const { token, name, value, lexer } = this;
    if (token === Token.Word) return `'${name?.text}'`;
    if (token !== Token.Identifier) return lexer.describeTokenAt(lexer.start);
    const quoted = `'${name?.text.slice(0, 40)}'`;
    if (isDeclared(value)) return `the ${value.kind} ${quoted}`;
    if (value !== undefined) return `the ${isNumeric(value) ? 'value' : 'string'} ${quoted}`;
    if (this.cell) return `an element of ${quoted} that has no value`;
    const lowerCase = this.names.named(name?.text.toLowerCase() ?? '');
    const include = !lexer.comesNext('{') && this.reading.files.includeThatDeclares(name?.text ?? '');
    const hint = include ? `${include} declares it` : lowerCase.isKeyword && 'keywords are in lower case';
    return `${quoted}, which is not declared${hint ? ` (${hint})` : ''}`;
  }
}
