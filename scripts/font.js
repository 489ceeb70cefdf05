// Cuts the typeface down to the weights in use, which nearly halves it.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import subsetFont from 'subset-font';

const FOLDER = 'client/src/ui/generated';
const PACKAGE = dirname(fileURLToPath(import.meta.resolve('@fontsource-variable/lexend/index.css')));
const WEIGHTS = { min: 400, max: 700, default: 400 };

export function fontLicence() {
  return `\n## Lexend (OFL-1.1)\n\n${readFileSync(join(PACKAGE, 'LICENSE'), 'utf8')}`;
}

export async function buildFont() {
  const css = readFileSync(join(PACKAGE, 'index.css'), 'utf8');
  mkdirSync(FOLDER, { recursive: true });
  for (const [file] of css.matchAll(/files\/[\w-]+\.woff2/g)) {
    const options = { targetFormat: 'woff2', keepAllGlyphs: true, variationAxes: { wght: WEIGHTS } };
    writeFileSync(
      join(FOLDER, basename(file)),
      await subsetFont(readFileSync(join(PACKAGE, file)), null, options),
    );
  }
  writeFileSync(
    join(FOLDER, 'font.css'),
    css.replaceAll('./files/', './').replaceAll('100 900', `${WEIGHTS.min} ${WEIGHTS.max}`),
  );
}
