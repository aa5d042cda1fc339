import { readScene } from '../../src/readers/read-scene';
import { render } from '../../src/render/render';

export async function sceneFrom(fileName, text, options = {}) {
  return (await readScene(Buffer.from(text), { fileName, ...options })).scene;
}

/** Traces a scene's text on one thread. */
export async function traced(fileName, text, viewport, options = {}) {
  return render(await sceneFrom(fileName, text, { viewport }), { threads: 1, ...options });
}

export async function errorFrom(fileName, text) {
  return sceneFrom(fileName, text).then(
    () => 'no error',
    (error) => `${error.name}: ${error.message}`,
  );
}

/** The same text as other machines and editors save it. */
export function savedForms(text) {
  return {
    'CR LF': text.replaceAll('\n', '\r\n'),
    'CR alone': text.replaceAll('\n', '\r'),
    'a byte order mark': `\ufeff${text}`,
    'Ctrl-Z and padding': `${text}\x1a\x1a junk\0`,
    tabs: text.replaceAll(' ', '\t'),
    'blank lines': text.replaceAll('\n', '\n \n\n'),
    'no last newline': text.trimEnd(),
  };
}
