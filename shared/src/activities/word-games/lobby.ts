import { drawSeed } from '../../core/random';
import { accept, refuse, type Result } from '../../core/result';
import { arrange } from '../../wordsearch/arrange/arrange';
import type { Draft } from '../../wordsearch/draft';
import type { Context, Job, Notice, Viewer } from '../activity';
import type { GameRefusal } from '../refusals';
import { COUNTDOWN_MS } from '../waits';
import type { Directing, RoundSettings, SourceChoice } from './schemas';
import { shelvedFor } from './shelf';
import { remembering, resolveSource, tableDraft } from './source';
import type { ArrangingTypes, RoundEvent, SourceRefusal, WordGame, WordRound } from './types';

type Directed = Context & { readonly actor: Viewer };

/** A round's first state. Its words and settings carry over from the last, unless the setup gives others. */
export function openLobby<Settings extends RoundSettings>(
  setup: { readonly source?: SourceChoice; readonly settings?: Partial<Settings> },
  defaults: Settings,
  context: Directed & { readonly previous: WordRound<Settings> | null; readonly forgetsSettings?: boolean },
): Result<WordRound<Settings, never, never, never>, SourceRefusal> {
  const { previous } = context;
  const source =
    previous && !setup.source
      ? accept(remembering(previous.source, context))
      : resolveSource(setup.source ?? { kind: 'theme', language: 'en' }, previous, context);
  if (!source.ok) return source;
  const carried = context.forgetsSettings ? null : previous;
  return accept({
    phase: 'lobby',
    settings: { ...(carried?.settings ?? defaults), ...setup.settings },
    source: source.value,
    shelved: previous ? shelvedFor(source.value, previous) : [],
    hasDraft: tableDraft(context).ok,
    seed: null,
    stops: 0,
    hasFailed: false,
    course: null,
    players: [],
    botsDueAt: {},
    standings: [],
  });
}

export function direct<State extends WordRound, Event>(
  game: WordGame<State, Event>,
  state: State,
  command: Directing<State['settings']>,
  context: Directed,
): Result<(Event | RoundEvent<State>)[], GameRefusal | SourceRefusal> {
  const { phase, course, settings } = state;
  if (!context.actor.directs) return refuse({ code: 'host-only' });
  if (phase === 'arranging' && (command.type === 'cancel' || command.type === 'end'))
    return accept([{ type: 'arrange-stopped' }]);
  if (command.type === 'end')
    return phase === 'playing' && course
      ? accept(game.end(state, course, context.now))
      : refuse({ code: 'not-playing' });
  if (phase !== 'lobby') return refuse({ code: 'already-begun' });
  if (command.type === 'cancel') return accept([]);
  if (command.type === 'begin') return accept([begin(game, state, context)]);
  if (command.type === 'configure')
    return accept([{ type: 'configured', settings: { ...settings, ...command.settings } }]);
  const source = resolveSource(command.source, state, context);
  return source.ok ? accept([{ type: 'chosen', source: source.value }]) : source;
}

/** At once, or by way of a worker. */
export function begin<State extends WordRound>(
  game: WordGame<State, unknown>,
  state: State,
  context: Context,
): RoundEvent<State> {
  const { draft, seed } = state.source;
  if (!game.toArrange(state, '')) return began(game, state, draft, context);
  return { type: 'arrange-began', seed: seed ?? drawSeed(context.random) };
}

/** A source may fix the seed, so the count of stops tells a stopped job's result from the next one's. */
function jobIdOf({ seed, stops }: WordRound): string {
  return stops ? `${seed}-${stops}` : `${seed}`;
}

export function arrangingJobs<State extends WordRound>(
  game: WordGame<State, unknown>,
  state: State,
): Job<ArrangingTypes['jobInput']>[] {
  const { seed } = state;
  const draft = seed === null ? null : game.toArrange(state, seed);
  return seed !== null && draft ? [{ id: jobIdOf(state), input: { draft, seed } }] : [];
}

export function doArranging(
  { draft, seed }: ArrangingTypes['jobInput'],
  onProgress: (fraction: number) => void,
): ArrangingTypes['jobResult'] {
  return arrange(draft, { seed, sizing: 'auto', onProgress });
}

export function finishArranging<State extends WordRound>(
  game: WordGame<State, unknown>,
  state: State,
  notice: Notice<ArrangingTypes['jobResult']>,
  context: Context,
): RoundEvent<State>[] {
  if (notice.type === 'stop') return [{ type: 'arrange-stopped' }];
  if (!('id' in notice) || notice.id !== jobIdOf(state)) return [];
  const draft = notice.type === 'job-done' && notice.result.ok ? notice.result.value.draft : null;
  return [draft ? began(game, state, draft, context) : { type: 'arrange-failed' }];
}

function began<State extends WordRound>(
  game: WordGame<State, unknown>,
  state: State,
  draft: Draft,
  context: Context,
): RoundEvent<State> {
  const { timeLimit } = state.settings;
  const timing = {
    startsAt: context.now + COUNTDOWN_MS,
    allowedMs: timeLimit === null ? null : timeLimit * 1000,
  };
  const course = game.courseFrom(state, draft, timing, context);
  return course
    ? { type: 'began', course, members: [...context.players(), ...game.bots(state)] }
    : { type: 'arrange-failed' };
}
