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

export const HUNT_UPGRADES = [toShelf, toBots];
