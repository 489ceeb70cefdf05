import { drawSeed } from '../../../core/random';
import { accept, refuse, type Result } from '../../../core/result';
import { checkBoard } from '../../../traps/check';
import type { Context } from '../../activity';
import { withChanges } from '../modes/mode-of';
import { newPractice } from '../practice/practice';
import { call } from './begin';
import type { RaceSetup } from '../commands';
import { evolveRace } from '../evolve';
import { PAR_MODE } from '../modes/defaults';
import { DEFAULT_SETTINGS, type RaceSettings } from '../settings';
import type { OwnBoard, RaceRefusal, RaceState } from '../types';

/** Any number of racers up to eight divides this, so every deal is as likely as the next. */
const DEALS = 840;

export function startRace(
  setup: RaceSetup,
  context: Context & { readonly previous: RaceState | null; readonly forgetsSettings?: boolean },
): Result<RaceState, RaceRefusal> {
  const check = setup.board && checkBoard(setup.board, null);
  if (check && !check.ok) return refuse({ code: 'unplayable-board', cause: check.refusal });
  const { previous } = context;
  const carried = setup.settings || setup.board || context.forgetsSettings ? null : previous;
  const asked =
    carried?.settings ??
    withChanges(DEFAULT_SETTINGS, {
      ...setup.defaults,
      ...setup.settings,
      ...(setup.board && { board: 'own' }),
    });
  const lobby: RaceState = {
    settings: setup.onDesign ? onDesign(asked, setup) : asked,
    phase: 'lobby',
    ownBoard: setup.board
      ? { board: setup.board, moves: null }
      : (madeBoard(context) ?? boardFromSetup(carried)),
    seed: setup.seed ?? drawSeed(context.random),
    isSeedShared: setup.seed !== undefined,
    // A visit to the lobby, where the settings may change, starts a series afresh.
    seriesRound: setup.begin && carried && !setup.onDesign ? nextSeriesRound(carried) : 0,
    deal: carried ? carried.deal + 1 : context.random.below(DEALS),
    called: [],
    foundNoBoard: false,
    course: null,
    par: null,
    racers: [],
    modeState: null,
    turns: previous?.turns ?? {},
    records: carried?.records ?? [],
    practice: setup.practice ? newPractice(setup.practice.maxTries) : null,
  };
  if (!setup.begin) return accept(lobby);
  const events = call(lobby, context);
  return events.ok ? accept(events.value.reduce(evolveRace, lobby)) : events;
}

/** A design is raced in the mode that its par is for, unless another has been chosen for it. */
function onDesign(settings: RaceSettings, setup: RaceSetup): RaceSettings {
  const mode = setup.settings?.mode ?? (settings.board === 'own' ? settings.mode : PAR_MODE);
  return withChanges(settings, {
    mode,
    board: 'own',
    moves: setup.settings?.moves ?? null,
    ...(setup.settings?.rounds && { rounds: setup.settings.rounds }),
  });
}

function nextSeriesRound({ phase, seriesRound, settings }: RaceState): number {
  if (phase === 'over') return (seriesRound + 1) % settings.rounds;
  return phase === 'lobby' ? seriesRound : 0;
}

/** A design is read afresh for each race, since it may have been cleared. Only a setup's board is handed on. */
function boardFromSetup(last: RaceState | null): OwnBoard | null {
  return last?.ownBoard?.moves === null ? last.ownBoard : null;
}

function madeBoard({ products }: Context): OwnBoard | undefined {
  const made = products().find((product) => product.kind === 'board');
  return made && checkBoard(made.board, null).ok ? { board: made.board, moves: made.moves } : undefined;
}
