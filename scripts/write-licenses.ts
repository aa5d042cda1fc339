// Bundling redistributes libraries, so their licence texts ship with the bundles.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENSE_FILE = /^(licen[cs]e|copying|notice)/i;
const NOT_SHIPPED = ['node_modules', 'fixtures', 'test'];

/** For the packages that are published without a licence text. */
const MISSING_NOTICES: Record<string, string> = {
  '@canvas/image-data': 'Copyright the authors of @canvas/image-data',
  '@cwasm/nsgif':
    'Copyright the authors of @cwasm/nsgif\nlibnsgif: Copyright 2004 Richard Wilson, 2008 Sean Fox, 2017 Michael Drake',
  draco3dgltf: 'Copyright The Draco Authors',
};

/** Taken from copies that are at hand, without their own notices. */
const STANDARD_TERMS: Record<string, () => string> = {
  MIT: () => readFileSync('LICENSE', 'utf8').replace(/^.*(?=Permission is hereby granted)/s, ''),
  'Apache-2.0': () =>
    readFileSync('node_modules/@jsquash/jpeg/LICENSE', 'utf8').replace(
      /(?<=END OF TERMS AND CONDITIONS).*/s,
      '',
    ),
};

/** What the decoders' own licence files leave to those who ship them compiled. */
function decoderNotices(): string[] {
  return [
    'libjpeg, in the JPEG decoder\n\nThis software is based in part on the work of the Independent JPEG Group.\n',
    `Emscripten's runtime, in the JPEG, WebP and Draco decoders (MIT)\n\nCopyright the Emscripten authors\n\n${STANDARD_TERMS.MIT()}`,
  ];
}

/** `shippedFiles` are the paths of everything that went into dist/; those outside node_modules are ours. */
export function writeLicenses(shippedFiles: string[]): void {
  const folders = new Set(shippedFiles.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  const sections = [...[...folders].map(describePackage).sort(), ...decoderNotices()];
  const heading = 'retroray includes the following libraries.\n';
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', [heading, ...sections].join(`\n${'='.repeat(79)}\n`));
}

function describePackage(folder: string): string {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = licenseFiles(folder).map((file) => readFileSync(file, 'utf8').trim());
  if (texts.length === 0) texts.push(`Source: ${repository?.url ?? repository}`, standardText(name, license));
  return `${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
}

function standardText(name: string, license: string): string {
  const notice = MISSING_NOTICES[name];
  if (!notice) throw new Error(`${name} has no licence text, so its copyright notice must be listed here`);
  return `${notice}\n\n${STANDARD_TERMS[license]().trim()}`;
}

/** At any depth, since a codec compiled to WebAssembly has a licence of its own. */
function licenseFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SHIPPED.includes(entry.name) ? [] : licenseFiles(path);
    return LICENSE_FILE.test(entry.name) ? [path] : [];
  });
}
