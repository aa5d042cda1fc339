// The C preprocessor. Text between macros is passed on whole, so a file that has none costs next to nothing.

import { type NamedFiles, quoteName } from '../../named-files';
import type { Remarks } from '../remarks';
import { holds } from './condition';
import { Conditionals } from './conditionals';
import { ExpandedText } from './expanded-text';
import { Expander } from './expander';
import { parseMacro } from './macro';
import { quoteToken, SourceFile } from './source-file';
import { type Fail, isName, spell, TokenReader, tokenize, UP_TO_NAME } from './tokens';

const MAX_INCLUDE_DEPTH = 64;
const MAX_INCLUDES = 100_000;
const DIRECTIVE = /^[^\S\n]*#[^\S\n]*(\w*)([^\n]*)/gm;
/** These say nothing about the picture. A number is a line mark that another preprocessor has left. */
const IGNORED = /^(pragma|ident|line|\d+)$/;

export interface PreprocessOptions {
  files: NamedFiles;
  /** Each is `NAME`, which stands for 1, or `NAME=VALUE`. */
  defines?: readonly string[];
  remarks?: Remarks;
}

export function preprocess(file: SourceFile, options: PreprocessOptions): ExpandedText {
  const preprocessor = new Preprocessor(file, options);
  for (const definition of options.defines ?? []) {
    const line = definition.includes('=') ? definition.replace('=', ' ') : `${definition} 1`;
    preprocessor.read(new SourceFile('-D', Buffer.from(`#define ${line.replace(/\s/g, ' ')}`)), 0);
  }
  preprocessor.read(file, 0);
  return preprocessor.output;
}

class Preprocessor {
  readonly output = new ExpandedText();
  private readonly fail: Fail = (problem) => this.file.fail(problem, this.offset);
  private readonly expander = new Expander(this.fail);
  private readonly included = new Map<string, SourceFile>();
  private includeCount = 0;
  /** Of the directive or macro in hand. */
  private offset = 0;

  constructor(
    private file: SourceFile,
    private readonly options: PreprocessOptions,
  ) {}

  read(file: SourceFile, depth: number): void {
    const { code } = file;
    const conditionals = new Conditionals(this.fail);
    let start = 0;
    for (const { 0: line, 1: name, 2: rest, index } of code.includes('#') ? code.matchAll(DIRECTIVE) : []) {
      this.file = file;
      if (conditionals.isTaking) this.copy(start, index);
      this.offset = index + line.indexOf('#');
      if (!this.steer(conditionals, name, rest) && conditionals.isTaking) this.obey(name, rest, depth);
      start = index + line.length;
    }
    this.file = file;
    if (conditionals.unclosedOffset !== undefined)
      file.fail('this #if has no #endif', conditionals.unclosedOffset);
    this.copy(start, code.length);
    this.output.append('\n', file, code.length, true);
  }

  private copy(start: number, end: number): void {
    const { file, expander, output } = this;
    const text = file.code.slice(start, end);
    const words = new RegExp(UP_TO_NAME, 'y');
    let copied = 0;
    while (expander.macros.size > 0 && words.lastIndex < text.length) {
      const name = words.exec(text)?.[1];
      if (name === undefined || !expander.macros.has(name)) continue;
      const at = words.lastIndex - name.length;
      output.append(text.slice(copied, at), file, start + copied);
      this.offset = start + at;
      const rest = new TokenReader(text, words.lastIndex);
      output.append(
        spell(expander.expand([{ text: name, followsSpace: false }], rest)),
        file,
        this.offset,
        true,
      );
      copied = rest.offset;
      words.lastIndex = copied;
    }
    output.append(text.slice(copied), file, start + copied);
  }

  /** Returns false if the directive is not a conditional one. */
  private steer(conditionals: Conditionals, name: string, rest: string): boolean {
    const isTrue = (): boolean => holds(tokenize(rest), this.expander, this.fail);
    const isDefined = (): boolean => this.expander.macros.has(this.macroName(rest));
    if (name === 'if') conditionals.begin(this.offset, isTrue);
    else if (name === 'ifdef') conditionals.begin(this.offset, isDefined);
    else if (name === 'ifndef') conditionals.begin(this.offset, () => !isDefined());
    else if (name === 'elif') conditionals.branch(isTrue);
    else if (name === 'else') conditionals.branch();
    else if (name === 'endif') conditionals.end();
    else return false;
    return true;
  }

  private obey(name: string, rest: string, depth: number): void {
    if (name === 'define') {
      const macro = parseMacro(tokenize(rest), this.fail);
      this.expander.macros.set(macro.name, macro);
    } else if (name === 'undef') this.expander.macros.delete(this.macroName(rest));
    else if (name === 'include') this.include(rest.trim(), depth + 1);
    else if (name === 'error') this.fail(`#error ${quoteName(rest.trim())}`);
    else if (name === 'warning')
      this.options.remarks?.add(`#warning ${quoteName(rest.trim())}`, this.file, this.offset);
    else if (!IGNORED.test(name) && (name || rest.trim())) {
      this.fail(`expected a directive such as #include or #define, but found ${quoteToken(name || rest)}`);
    }
  }

  private macroName(text: string): string {
    const name = tokenize(text)[0]?.text;
    return isName(name) ? name : this.fail("expected a macro's name");
  }

  private include(argument: string, depth: number): void {
    const spelling = /^["<]/.test(argument) ? argument : spell(this.expander.expand(tokenize(argument)));
    const name =
      /^(?:"[^"]+"|<[^>]+>)/.exec(spelling)?.[0].slice(1, -1) ??
      this.fail('expected "FILE" or <FILE> after #include');
    if (depth > MAX_INCLUDE_DEPTH)
      this.fail(`includes are nested past the limit of ${MAX_INCLUDE_DEPTH} levels`);
    if (++this.includeCount > MAX_INCLUDES)
      this.fail(`the scene is past the limit of ${MAX_INCLUDES} includes`);
    const key = `${this.file.name}\0${name}`;
    const file = this.included.get(key) ?? this.load(name);
    this.included.set(key, file);
    this.read(file, depth);
  }

  private load(name: string): SourceFile {
    const found = this.options.files.read(name, this.file.name);
    if (!found)
      this.fail(`the file ${quoteName(name)} is missing or unreadable; -I adds a folder to look in`);
    return new SourceFile(found.path, found.bytes);
  }
}
