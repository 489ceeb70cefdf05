import { EMPTY_PILE, piledOn } from '../../core/pile';
import type { Stored, Upgrade } from '../upgrade';

// Each describes the shapes of its own time, so it must not lean on today's types or rules.

/** In version 1 every racer had every mode's fields, and the race itself held Scramble's items. */
const toModeParts: Upgrade = {
  state({ spoils, sightings, ...state }) {
    const course = state.course as Stored | null;
    const racers = (state.racers as Stored[]).map((racer) => withPart(racer, state));
    return { ...state, racers, modeState: course && modeStateOf(state, course, spoils, sightings) };
  },
  event(event, state) {
    if (event.type === 'prepare-stopped') return { seriesRound: 0, ...event };
    if (event.type === 'joined') return { ...event, racer: withPart(event.racer as Stored, state) };
    if (event.type !== 'began') return event;
    const { items, ...began } = event;
    const [spoils, sightings] = [
      { items, coming: [], photoFinishes: [] },
      piledOn(EMPTY_PILE, { time: 0, items }),
    ];
    const racers = (began.racers as Stored[]).map((racer) => withPart(racer, state));
    return { ...began, racers, modeState: modeStateOf(state, began.course as Stored, spoils, sightings) };
  },
};

function modeIn({ settings }: Stored): string {
  return (settings as { mode: string }).mode;
}

function withPart(
  { stepTimes, itemTimes, dueAt, items, flags, plan, ...racer }: Stored,
  state: Stored,
): Stored {
  const parts: Stored = {
    scramble: { stepTimes, itemTimes, dueAt },
    classic: { items },
    plan: { text: plan },
    fog: { items, flags },
  };
  return { ...racer, part: parts[modeIn(state)] };
}

function modeStateOf(
  state: Stored,
  { noticeMs, photoFinishMs }: Stored,
  spoils: unknown,
  sightings: unknown,
): unknown {
  return modeIn(state) === 'scramble' ? { spoils, sightings, noticeMs, photoFinishMs } : null;
}

const withoutTricks = (stored: Stored): Stored => ({
  ...stored,
  settings: { ...(stored.settings as Stored), tricks: false },
});

/** Version 3 has Ambush, and tricks. Those are off in every earlier race, which then keeps nothing for them. */
const toTricks: Upgrade = {
  state: withoutTricks,
  event: (event) => (event.type === 'configured' ? withoutTricks(event) : event),
};

/** In version 4 someone alone can practise a board. */
const toPractice: Upgrade = { state: (state) => ({ ...state, practice: null }) };

export const RACE_UPGRADES = [toModeParts, toTricks, toPractice];
