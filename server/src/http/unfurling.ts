import type { InterfaceLanguage } from '@gridhall/shared/core/languages';
import { CATALOGUES } from '@gridhall/shared/generated/unfurl';
import escapeHtml from 'escape-html';
import type { Request } from 'express';

const KIND_AT: Readonly<Record<string, 'room' | 'class' | 'puzzle' | 'challenge' | undefined>> = {
  r: 'room',
  c: 'class',
  p: 'puzzle',
  x: 'challenge',
};

/** What a messenger shows for a link. It goes by the kind of address alone, so it can give nothing away. */
export function unfurlingTags(
  request: Request,
  language: InterfaceLanguage,
  publicUrl: string | null,
): string {
  const [, first = ''] = request.path.split('/');
  const { title, description } =
    CATALOGUES[language].unfurlText[(Object.hasOwn(KIND_AT, first) && KIND_AT[first]) || 'home'];
  const home = publicUrl?.replace(/\/$/, '') ?? `${request.protocol}://${request.headers.host ?? ''}`;
  const tags = {
    'og:site_name': 'Gridhall',
    'og:type': 'website',
    'og:title': title,
    'og:description': description,
    'og:image': `${home}/card.png`,
    'twitter:card': 'summary_large_image',
  };
  return Object.entries(tags)
    .map(([property, content]) => `<meta property="${property}" content="${escapeHtml(content)}" />`)
    .join('');
}
