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

export const HUNT_UPGRADES = [toShelf];
