// POV-Ray's switches and .ini lines, both read into settings named as in an .ini file.
import { existsSync } from 'node:fs';
import { dirname, extname, isAbsolute, join } from 'node:path';
import { LimitError, OptionError } from '../../runtime/errors';
import { NamedFiles, quoteName } from '../named-files';
import { ZERO_BYTES } from '../source-text';
import { TextScanner } from '../text-scanner';

export interface Setting {
  /** In lower case. */
  name: string;
  value: string;
  /** As the user wrote it. */
  spelling: string;
}

/** Each switch's letters, and the setting that takes the text after them. A longer one is tried first. */
const VALUE_SWITCHES: Readonly<Record<string, string>> = {
  kfi: 'initial_frame',
  kff: 'final_frame',
  ki: 'initial_clock',
  kf: 'final_clock',
  k: 'clock',
  wt: 'work_threads',
  wl: 'warning_level',
  w: 'width',
  hi: 'include_header',
  h: 'height',
  i: 'input_file_name',
  o: 'output_file_name',
  l: 'library_path',
  am: 'sampling_method',
  r: 'antialias_depth',
  q: 'quality',
  mb: 'bounding_threshold',
  mv: 'version',
};
const FLAG_SWITCHES: Readonly<Record<string, string>> = {
  qr: 'radiosity',
  kc: 'cyclic_animation',
  c: 'continue_trace',
  ua: 'output_alpha',
};
/** These steer POV-Ray's display, messages and bounding, and change no picture. */
const IDLE_SWITCHES = /^([dpvxjb]|g[adfrsw]|u[dlvr]|s[up]|ep)/i;
const PATH_SETTINGS = ['input_file_name', 'library_path'];
const MAX_INI_FILES = 64;

/** Before 3.0, switches were kept in .def files. A plain word stands for an .ini file too. */
const INI_REFERENCE = /^(.+\.ini|.+\.def|[a-z][\w-]*)(?:\[(.*)\])?$/i;

export class Settings {
  readonly list: Setting[] = [];
  private iniFiles = 0;

  /** A switch, a `Name=value` or an .ini file's name. `from` is the .ini file that holds it. */
  add(word: string, from?: string): void {
    const [, name, value] = /^([a-z_]+)\s*=\s*(.*)$/is.exec(word) ?? [];
    const [, file, section] = INI_REFERENCE.exec(word) ?? [];
    if (/^[+-]/.test(word)) this.addSwitch(word, from);
    else if (name?.toLowerCase() === 'include_ini') this.add(unquoted(value), from);
    else if (name) this.set(name.toLowerCase(), value, word, from);
    else if (file) this.addIni(extname(file) ? file : `${file}.ini`, section, from);
    else if (/\.pov$/i.test(word)) this.set('input_file_name', word, word, from);
    else throw new OptionError(`${from}: ${quoteName(word.slice(0, 24))} is neither a switch nor Name=value`);
  }

  private addSwitch(word: string, from?: string): void {
    const isOn = word.startsWith('+') ? 'on' : 'off';
    const text = word.slice(1);
    const lower = text.toLowerCase();
    const letters = Object.keys(VALUE_SWITCHES).find((start) => lower.startsWith(start));
    if (Object.hasOwn(FLAG_SWITCHES, lower)) this.set(FLAG_SWITCHES[lower], isOn, word);
    else if (letters) this.set(VALUE_SWITCHES[letters], text.slice(letters.length), word, from);
    else if (lower.startsWith('a')) {
      this.set('antialias', isOn, word);
      if (text.length > 1) this.set('antialias_threshold', text.slice(1), word);
    } else if (lower.startsWith('f') && text.length > 1) this.set('output_file_type', text.slice(1), word);
    else if (lower.startsWith('d')) this.set('display', isOn, word);
    else if (lower !== 'f' && !IDLE_SWITCHES.test(text)) this.set('', '', word);
  }

  private set(name: string, quoted: string, spelling: string, from?: string): void {
    const value = unquoted(quoted);
    if (name === 'declare' && !/^[a-z_]\w*\s*(=|$)/i.test(value))
      throw new OptionError(
        `${from ? `${from}: ` : ''}expected Declare=NAME=VALUE, but found ${quoteName(spelling)}`,
      );
    const isRelative = PATH_SETTINGS.includes(name) && !isAbsolute(value);
    const beside = isRelative ? this.pathBeside(from ?? '.', value, name) : undefined;
    this.list.push({ name, value: beside ?? value, spelling });
  }

  private pathBeside(ini: string, path: string, name: string): string | undefined {
    if (name === 'input_file_name') {
      const files = new NamedFiles({ fileName: ini });
      return (files.read(path) ?? files.read(`${path}.pov`))?.path;
    }
    const folder = join(dirname(ini), path.replaceAll('\\', '/'));
    return existsSync(folder) ? folder : undefined;
  }

  /** Reads the lines before any section, and those of the one that is named. */
  private addIni(name: string, section = '', from = '.'): void {
    if (++this.iniFiles > MAX_INI_FILES)
      throw new LimitError(`${name}: past the limit of ${MAX_INI_FILES} .ini files`);
    const file = new NamedFiles({ fileName: from }).read(name);
    if (!file) throw new OptionError(`${from === '.' ? '' : `${from}: `}cannot find ${quoteName(name)}`);
    const scanner = new TextScanner(file.bytes, file.path, ';#');
    if (scanner.text(0, file.bytes.length).includes('\0'))
      scanner.fail(`expected settings, but found ${ZERO_BYTES}`);
    const fold = (text: string): string => text.trim().toLowerCase();
    let current = '';
    let isSectionFound = section === '';
    while (scanner.hasMore()) {
      const line = scanner
        .restOfLine()
        .replace(/^((?:[^;"]|"[^"]*")*?)(;|(?<!\S)#).*/, '$1')
        .trim();
      if (line.startsWith('[')) current = fold(line.replace(/^\[|\].*/g, ''));
      else if (current === '' || current === fold(section))
        for (const word of wordsOf(line)) this.add(word, file.path);
      isSectionFound ||= current === fold(section);
    }
    if (!isSectionFound) throw new OptionError(`${file.path} has no section ${quoteName(section)}`);
  }
}

/** A line holds several switches and settings, or one setting whose value may have blanks. */
function wordsOf(line: string): string[] {
  const tight = line.replace(/\s*=\s*/g, '=');
  const [first, ...others] = tight.match(/(?:[^\s"]|"[^"]*")+/g) ?? [];
  const isOneSetting =
    /^\w+_command=/i.test(tight) ||
    (/^\w+=/.test(tight) && !others.every((word) => /^([+-]|\w+=)/.test(word)));
  return isOneSetting ? [tight] : first === undefined ? [] : [first, ...others];
}

function unquoted(text: string): string {
  return text.replace(/^"(.*)"$/s, '$1');
}
