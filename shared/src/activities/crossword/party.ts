import type { PartyRules } from '../party-rules';
import { resultOf } from '../word-games/party';
import type { CrosswordTypes } from './types';

const CUP_SECONDS = 120;

export const crosswordAtParty: PartyRules<CrosswordTypes> = {
  forms: [
    {
      name: 'crossword',
      mostPlayers: Infinity,
      seconds: CUP_SECONDS,
      setup: ({ bots, language }) => ({
        source: { kind: 'theme', language, met: {} },
        settings: {
          mode: 'grab',
          difficulty: 'hard',
          wordBank: false,
          bots,
          timeLimit: CUP_SECONDS,
          liveStandings: true,
          ranksByTime: true,
        },
        begin: true,
      }),
    },
  ],
  result: resultOf,
};
