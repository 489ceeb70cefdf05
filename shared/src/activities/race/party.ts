import type { CupForm, PartyRules } from '../party-rules';
import type { RaceSetup } from './commands';
import { FRIENDS_MODE } from './modes/defaults';
import { modeOf, MODES } from './modes/mode-of';
import type { RaceTypes } from './types';

const PODIUM_MS = 3500;

export const raceAtParty: PartyRules<RaceTypes> = {
  forms: MODES.flatMap((mode): CupForm<RaceSetup>[] => {
    const { cupForm, traits } = modeOf({ mode });
    if (!cupForm) return [];
    const { rounds = 1 } = cupForm;
    return [
      {
        name: mode,
        mostPlayers: traits.maxRacers,
        seconds: cupForm.timeLimit * rounds,
        ...(mode === FRIENDS_MODE && { isOpener: true }),
        setup: ({ bots }) => ({ settings: { ...cupForm, mode, rounds, bots, lateJoin: true }, begin: true }),
      },
    ];
  }),

  result({ phase, settings, seriesRound, records }) {
    const record = phase === 'over' ? records.at(-1) : undefined;
    if (!record) return null;
    const mode = modeOf(settings);
    return {
      places: record.isOpen
        ? record.totals.map(({ member, place, score }) => ({ member, place, score }))
        : [],
      feats: records.slice(-seriesRound - 1).flatMap((one) => mode.feats?.(one) ?? []),
      endingMs: (mode.revealMs?.(record) ?? 0) + PODIUM_MS,
      next: seriesRound + 1 < settings.rounds ? { begin: true } : null,
    };
  },
};
