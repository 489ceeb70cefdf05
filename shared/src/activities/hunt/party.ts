import type { CupForm, PartyRules } from '../party-rules';
import type { HuntSettings, HuntSetup } from './commands';
import type { HuntTypes } from './types';

const CUP_SECONDS = 90;
const RESULTS_MS = 4000;

function form(
  name: string,
  settings: Pick<HuntSettings, 'mode' | 'list' | 'difficulty'>,
): CupForm<HuntSetup> {
  return {
    name,
    mostPlayers: Infinity,
    seconds: CUP_SECONDS,
    setup: ({ bots, language }) => ({
      source: { kind: 'theme', language },
      settings: { ...settings, bots, timeLimit: CUP_SECONDS, liveStandings: true, ranksByTime: true },
      begin: true,
    }),
  };
}

export const huntAtParty: PartyRules<HuntTypes> = {
  forms: [
    form('grab', { mode: 'grab', list: 'words', difficulty: 'medium' }),
    form('sprint', { mode: 'own', list: 'words', difficulty: 'easy' }),
    form('riddles', { mode: 'grab', list: 'clues', difficulty: 'easy' }),
  ],

  result({ phase, settings, standings, hunters, course }) {
    if (phase !== 'over' || !course) return null;
    const first = Math.min(...hunters.flatMap(({ finds }) => finds.map(({ at }) => at)));
    return {
      places:
        settings.mode === 'together' || !settings.liveStandings
          ? []
          : standings.map(({ member, place, found }) => ({ member, place, score: found })),
      feats: [
        ...hunters.map(({ member, finds }) => ({
          award: 'longest',
          member,
          count: Math.max(0, ...finds.map(({ line }) => line.length)),
        })),
        ...hunters
          .filter(({ finds }) => finds[0]?.at === first)
          .map(({ member }) => ({
            award: 'quickest',
            member,
            count: Math.max(1, Math.round((first - course.startsAt) / 1000)),
          })),
      ],
      endingMs: RESULTS_MS,
      next: null,
    };
  },
};
