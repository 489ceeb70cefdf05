import { writeIpuz } from '@gridhall/shared/formats/ipuz/write';
import { writeSvg } from '@gridhall/shared/formats/sheet/svg';
import { writeText } from '@gridhall/shared/formats/sheet/text';
import type { WordedOptions } from '@gridhall/shared/formats/sheet/wording';
import type { Draft } from '@gridhall/shared/wordsearch/draft';
import { toPuzzle } from '@gridhall/shared/wordsearch/puzzle';

export const FORMATS = ['png', 'svg', 'txt', 'ipuz'] as const;
export type Format = (typeof FORMATS)[number];

const PNG_SCALE = 2.5;
/** The largest canvas that an iPad will draw. */
const MOST_PIXELS = 16_000_000;

export function svgAddress(svg: string): string {
  return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
}

export async function exportAs(
  format: Format,
  draft: Draft,
  options: WordedOptions & { showKey: boolean },
): Promise<Blob> {
  if (format === 'ipuz') return new Blob([writeIpuz(draft)], { type: 'application/octet-stream' });
  if (format === 'txt') return new Blob([writeText(toPuzzle(draft))], { type: 'text/plain;charset=utf-8' });
  const svg = writeSvg(toPuzzle(draft), options);
  return format === 'svg' ? new Blob([svg], { type: 'image/svg+xml' }) : rasterise(svg);
}

async function rasterise(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = document.createElement('canvas');
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The browser made no picture.'))));
  });
}
