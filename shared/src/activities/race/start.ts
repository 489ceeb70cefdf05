import { EMPTY_PILE } from '../../core/pile';
import { drawSeed } from '../../core/random';
import { accept, refuse, type Result } from '../../core/result';
import { checkBoard } from '../../traps/check';
import type { Context } from '../activity';
import { call } from './begin';
import type { RaceSetup } from './commands';
import { evolveRace } from './evolve';
import { DEFAULT_SETTINGS } from './settings';
import type { OwnBoard, RaceRefusal, RaceState } from './types';

/** Any number of racers up to eight divides this, so every deal is as likely as the next. */
const DEALS = 840;

export function startRace(
  setup: RaceSetup,
  context: Context & { readonly previous: RaceState | null },
): Result<RaceState, RaceRefusal> {
  const check = setup.board && checkBoard(setup.board, null);
  if (check && !check.ok) return refuse({ code: 'unplayable-board', cause: check.refusal });
  const { previous } = context;
  const carried = setup.settings || setup.board ? null : previous;
  const settings = carried?.settings ?? {
    ...DEFAULT_SETTINGS,
    ...setup.settings,
    ...(setup.board && { board: 'own' }),
  };
  const lobby: RaceState = {
    settings,
    phase: 'lobby',
    ownBoard: setup.board
      ? { board: setup.board, moves: null }
      : (madeBoard(context) ?? carried?.ownBoard ?? null),
    seed: setup.seed ?? drawSeed(context.random),
    isSeedShared: setup.seed !== undefined,
    // A visit to the lobby, where the settings may change, starts a series afresh.
    seriesRound: setup.begin && carried?.phase === 'over' ? (carried.seriesRound + 1) % settings.rounds : 0,
    deal: carried ? carried.deal + 1 : context.random.below(DEALS),
    called: [],
    foundNoBoard: false,
    course: null,
    par: null,
    racers: [],
    spoils: { items: [], coming: [], photoFinishes: [] },
    sightings: EMPTY_PILE,
    turns: previous?.turns ?? {},
    records: carried?.records ?? [],
  };
  if (!setup.begin) return accept(lobby);
  const events = call(lobby, context);
  return events.ok ? accept(events.value.reduce(evolveRace, lobby)) : events;
}

function madeBoard({ products }: Context): OwnBoard | undefined {
  const made = products().find((product) => product.kind === 'board');
  return made && checkBoard(made.board, null).ok ? { board: made.board, moves: made.moves } : undefined;
}
