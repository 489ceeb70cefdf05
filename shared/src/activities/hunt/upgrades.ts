import type { Stored, Upgrade } from '../upgrade';

/** Version 2 keeps earlier lists on a shelf, counts cancelled arrangements, and tells spectators from those away. */
const toShelf: Upgrade = {
  state: (state) => ({
    shelved: [],
    stops: 0,
    ...state,
    hunters: (state.hunters as Stored[]).map((hunter) => ({ isWatching: false, ...hunter })),
  }),
};

const withoutBots = (stored: Stored): Stored => ({
  ...stored,
  settings: { ...(stored.settings as Stored), bots: [] },
});

/** Version 3 has bots. */
const toBots: Upgrade = {
  state: (state) => ({ ...withoutBots(state), botsDueAt: {} }),
  event: (event) => (event.type === 'configured' ? withoutBots(event) : event),
};

/** Version 4 names its players and phases as every word game does, and may match finds to clues. */
const toWordGame: Upgrade = {
  state: ({ hunters, phase, ...state }) => ({
    ...state,
    players: hunters,
    phase: phase === 'hunting' ? 'playing' : phase,
  }),
};

export const HUNT_UPGRADES = [toShelf, toBots, toWordGame];
