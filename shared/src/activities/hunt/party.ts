import type { CupForm, PartyRules } from '../party-rules';
import { resultOf } from '../word-games/party';
import type { HuntSettings, HuntSetup } from './commands';
import type { HuntTypes } from './types';

const CUP_SECONDS = 90;

function form(
  name: string,
  settings: Pick<HuntSettings, 'mode' | 'list' | 'difficulty'>,
): CupForm<HuntSetup> {
  return {
    name,
    mostPlayers: Infinity,
    seconds: CUP_SECONDS,
    setup: ({ bots, language }) => ({
      source: { kind: 'theme', language, met: {} },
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
  result: resultOf,
};
