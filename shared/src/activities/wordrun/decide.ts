import { accept, type Result } from '../../core/result';
import type { Context, Viewer } from '../activity';
import { direct } from '../word-games/lobby';
import { atPlay } from '../word-games/players';
import { answerQuestion } from './asking';
import { refilled } from './board';
import type { WordRunCommand } from './commands';
import { WORD_RUN_GAME } from './game';
import { step } from './step';
import type { WordRunEvent, WordRunRefusal, WordRunState } from './types';

export function decideWordRun(
  state: WordRunState,
  command: WordRunCommand,
  context: Context & { actor: Viewer },
): Result<WordRunEvent[], WordRunRefusal> {
  if (command.type !== 'step' && command.type !== 'finish' && !('turn' in command))
    return direct(WORD_RUN_GAME, state, command, context);
  const { actor, now, random } = context;
  const playing = atPlay(state, actor.id, now);
  if (!playing.ok) return playing;
  const { course, player: runner } = playing.value;
  const finished: WordRunEvent = { type: 'finished', member: actor.id, at: now };
  if (command.type === 'finish') return accept([finished]);
  if (command.type !== 'step') return answerQuestion(course, state.settings.asks, runner, command, context);
  const place = step(course.board, runner, command.move);
  if (!place.ok) return place;
  const stepped: WordRunEvent = {
    type: 'stepped',
    member: actor.id,
    place: refilled(course.board, place.value, random),
  };
  return accept(place.value.moves === 0 && runner.queue.length === 0 ? [stepped, finished] : [stepped]);
}
