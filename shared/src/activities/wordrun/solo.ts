import type { SoloRules } from '../solo-rules';
import { playerOf } from '../word-games/players';
import { hasPlayedAlone } from '../word-games/solo';
import { recalledBy } from './game';
import type { WordRunTypes } from './types';

/** A challenge has the same words. The result is of those alone, so its board needn't be the same. */
export const wordRunAlone: SoloRules<WordRunTypes> = {
  again({ source, course, settings }) {
    if (!course) return null;
    const { title, language } = source.draft;
    const entries = course.words.slice(0, course.listed).map(({ entry }) => entry);
    return { source: { kind: 'list', title, language, entries }, settings, begin: true };
  },
  identityOf: ({ source }) => source?.kind === 'list' && source.entries.map(({ label }) => label).sort(),
  isHalfPlayed: (state, member) => state.phase !== 'over' && (playerOf(state, member)?.turn ?? 0) > 0,
  result(state, member) {
    const [{ course }, runner] = [state, playerOf(state, member)];
    if (!course || !runner || !hasPlayedAlone(state, member)) return null;
    const score = recalledBy(course, runner).length;
    return { score, outOf: course.listed, hints: 0, seconds: null, tries: [], isSettled: true, walk: null };
  },
};
