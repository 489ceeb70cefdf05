import type { WordRound, OwnKind, Source } from './types';

type Sources = Pick<WordRound, 'source' | 'shelved'>;

/** Someone typed or brought these. A theme, or the table's draft, can always be had again. */
function isOwnKind(kind: Source['kind']): kind is OwnKind {
  return kind === 'list' || kind === 'draft';
}

/** The table's last list, or the last puzzle that was brought to it, whether in use or shelved. */
export function ownSource({ source, shelved }: Sources, kind: OwnKind): Source | undefined {
  return [source, ...shelved].find((one) => one.kind === kind);
}

/** What is on the shelf once another source is in use. */
export function shelvedFor(next: Source, { source, shelved }: Sources): Source[] {
  return [source, ...shelved].filter(({ kind }) => isOwnKind(kind) && kind !== next.kind);
}
