import type { Hint } from '@gridhall/shared/activities/race/practice/types';
import { ideaOf } from '@gridhall/shared/trail/ideas';
import type { Move } from '@gridhall/shared/traps/board';
import type { News, Play } from '../activities/race/modes/play';
import { helpText as t } from '../i18n/generated/help';
import Pointer from './Pointer.svelte';
import Tools from './Tools.svelte';

/** What a level adds to a race's track. It lends the track its parts, so that no other race fetches them. */
export class Help {
  readonly Tools = Tools;
  readonly Pointer = Pointer;
  readonly #level: number;

  constructor(level: number) {
    this.#level = level;
  }

  /** A hint's move, while it still holds. The first level shows its way unasked, so that it needs no words. */
  pointedMove(play: Play): Move | null {
    return hintFor(play)?.move ?? (this.#level === 1 && /^R*$/.test(play.route() ?? '') ? 'R' : null);
  }

  newsFor(play: Play): News | null {
    const { course, runner } = play;
    const hint = hintFor(play);
    if (hint) {
      const isShort = hint.score < (runner.table.par ?? course.target ?? 0);
      return { text: `${t.hints[hint.move ?? 'none']} ${isShort ? t.outOfReach(hint) : ''}` };
    }
    const idea = ideaOf(this.#level).name;
    return idea === 'first' || runner.outcome ? null : { text: t.ideas[idea] };
  }
}

function hintFor(play: Play): Hint | null {
  const hint = play.runner.table.practice?.hint;
  return hint && hint.after === (play.route() ?? play.runner.own?.route) ? hint : null;
}
