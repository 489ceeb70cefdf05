import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isInPdfScripts } from '@gridhall/shared/formats/sheet/options';
import { create } from 'fontkit';
import type { TextMark } from '@gridhall/shared/formats/sheet/marks';

const MAX_SAMPLE_LENGTH = 20;

interface Face {
  readonly name: string;
  readonly file: Buffer;
  readonly characters: ReadonlySet<string>;
}

function loadFace(name: string): Face {
  const file = readFileSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  const font = create(file);
  if (!('characterSet' in font)) throw new TypeError(`${name} is not a single font`);
  const drawn = font.characterSet.filter((codePoint) => font.hasGlyphForCodePoint(codePoint));
  return { name, file, characters: new Set(drawn.map((codePoint) => String.fromCodePoint(codePoint))) };
}

export const FACES = { regular: loadFace('DejaVuSans'), bold: loadFace('DejaVuSans-Bold') };

export function faceOf({ bold }: TextMark['font']): Face {
  return bold ? FACES.bold : FACES.regular;
}

/** The first word of a line that would print wrongly or as empty boxes, if there is one. */
export function unprintableWord({ text, font }: TextMark): string | undefined {
  const { characters } = faceOf(font);
  const word = text
    .split(/[\s\u2066-\u2069]/)
    .find((part) => !isInPdfScripts(part) || ![...part].every((character) => characters.has(character)));
  return word && [...word].slice(0, MAX_SAMPLE_LENGTH).join('');
}
