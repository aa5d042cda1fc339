// Bundling redistributes libraries, so their licence texts ship with the bundles.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
const LICENSE_FILE = /^(licen[cs]e|copying|notice)/i;
const NOT_SHIPPED = ['node_modules', 'fixtures', 'test'];

/** `shippedFiles` are the paths of everything that went into dist/; those outside node_modules are ours. */
export function writeLicenses(shippedFiles: string[]): void {
  const folders = new Set(shippedFiles.flatMap((file) => file.match(PACKAGE_FOLDER)?.[0] ?? []));
  const sections = [...folders].map(describePackage).sort();
  const heading = 'retroray includes the following libraries.\n';
  writeFileSync('dist/THIRD-PARTY-LICENSES.txt', [heading, ...sections].join(`\n${'='.repeat(79)}\n`));
}

function describePackage(folder: string): string {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = licenseFiles(folder).map((file) => readFileSync(file, 'utf8').trim());
  if (texts.length === 0)
    texts.push(`Published without a licence text. Source: ${repository?.url ?? repository}`);
  return `${name} ${version} (${license})\n\n${texts.join('\n\n')}\n`;
}

/** At any depth, since a codec compiled to WebAssembly has a licence of its own. */
function licenseFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return NOT_SHIPPED.includes(entry.name) ? [] : licenseFiles(path);
    return LICENSE_FILE.test(entry.name) ? [path] : [];
  });
}
