import type { HuntCommand } from '@gridhall/shared/activities/hunt/commands';
import type { Line } from '@gridhall/shared/activities/hunt/line';
import type { HuntCue } from '@gridhall/shared/activities/hunt/types';
import type { Cell } from '@gridhall/shared/grid/cell';
import type { AnyRefusal } from '@gridhall/shared/room/commands';
import { isShowing } from '@gridhall/shared/room/view';
import { directionNames } from '../../../i18n/generated/frame';
import { listed, sayCell } from '../../../i18n/formats';
import { huntText as t } from '../../../i18n/generated/hunt';
import { messages } from '../../../ui/messages.svelte';
import { playSound } from '../../../ui/sounds';
import { findOf } from '../../word-games/game.svelte';
import type { HuntGame } from '../game.svelte';
import { nearlyMarked } from './nearly';

export interface News {
  readonly text: string;
  readonly tone: 'good' | 'plain';
  /** A line to show fading away, because it found nothing. */
  readonly miss?: Line;
  /** The cell that a hint is about. */
  readonly hinted?: Cell;
}

const SUMMARY_MS = 8000;
const FOUND_BUZZ_MS = 25;
const CLUE_WORDS = 4;

/** A whole clue could push the hint itself off the news line. */
function openingOf(clue: string): string {
  const words = clue.split(' ');
  return words.length > CLUE_WORDS + 1 ? `${words.slice(0, CLUE_WORDS).join(' ')}…` : clue;
}

/** Tells a member what came of their own marks and hints at once, and sums up other people's now and then. */
export class Commentary {
  news = $state.raw<News | null>(null);

  readonly #game: HuntGame;
  #summedUpFinds: number;
  #summedUpLead = '';

  constructor(game: HuntGame) {
    this.#game = game;
    this.#summedUpFinds = game.table.finds.length;
  }

  /** Returns a way to stop. */
  listen(): () => void {
    const { room } = this.#game;
    const summaries = setInterval(() => this.#sumUp(), SUMMARY_MS);
    const stop = room.session.on({
      cue: (cue) => isShowing(room.view, 'hunt') && this.#onCue(cue as HuntCue),
      refused: (refusal, sent) => {
        const command = sent.type === 'play' ? (sent.command as HuntCommand) : null;
        if (command?.type === 'mark') this.#onRefusedMark(refusal, command.line);
      },
    });
    return () => {
      clearInterval(summaries);
      stop();
    };
  }

  #onCue(cue: HuntCue): void {
    if (cue.type === 'missed') this.#onMissed(cue.line, cue.isOtherClue ?? false);
    else if (cue.type === 'found') this.#onFound(cue.word);
    else if (cue.type === 'hinted') this.#onHinted(cue.word);
  }

  #onMissed(line: Line, isOtherClue: boolean): void {
    const game = this.#game;
    const { course } = game.table;
    const letters = game.spell(line);
    const nearly = course && !isOtherClue && nearlyMarked(course, game.crossedOff, line);
    const text = nearly
      ? t.onlyPart({ letters, label: game.cased(nearly) })
      : (isOtherClue ? t.otherClue : t.missed)({ letters });
    this.#tell({ text, tone: 'plain', miss: line });
    playSound('drop');
  }

  #onFound(word: number): void {
    const game = this.#game;
    const label = game.cased(findOf(game.seat.finds, word)?.label ?? '');
    const progress = t.progress({ found: game.foundCount, total: game.table.course?.list.length ?? 0 });
    this.#tell(
      { text: game.isBonus(word) ? t.foundBonus({ label }) : t.found({ label }), tone: 'good' },
      progress,
    );
    playSound('item');
    if ('vibrate' in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(FOUND_BUZZ_MS);
  }

  #onHinted(word: number): void {
    const { hints, table } = this.#game;
    const hint = hints.find((one) => one.word === word);
    const entry = table.course?.list[word];
    if (!hint || !entry) return;
    const { start, direction } = hint;
    const name = entry.isClue ? t.quoted({ clue: openingOf(entry.text) }) : this.#game.cased(entry.text);
    const text = direction
      ? t.hintWay({ text: name, way: directionNames[direction] })
      : t.hintStart({ text: name, cell: sayCell(start) });
    this.#tell({ text, tone: 'plain', hinted: start });
  }

  #onRefusedMark(refusal: AnyRefusal, line: Line): void {
    const game = this.#game;
    if (refusal.code === 'already-found')
      this.#tell({ text: t.alreadyFound({ letters: game.spell(line) }), tone: 'plain' });
    else if (refusal.code === 'slow-down') this.#tell({ text: t.slowDown, tone: 'plain' });
  }

  #tell(news: News, afterword = ''): void {
    this.news = news;
    messages.announce(`${news.text} ${afterword}`);
  }

  #sumUp(): void {
    const game = this.#game;
    const { room, table, seat } = game;
    const fresh = table.finds.slice(this.#summedUpFinds).filter(({ word }) => !findOf(seat.finds, word));
    this.#summedUpFinds = table.finds.length;
    if (fresh.length > 0) {
      const finders = fresh.flatMap(({ by }) => by).filter((member, at, all) => all.indexOf(member) === at);
      const labels = listed(fresh.map(({ label }) => label));
      return messages.announce(
        finders.length > 0
          ? t.othersFound({ names: game.namesOf(finders), labels })
          : t.othersFoundBlind({ labels }),
      );
    }
    const [leader] = table.scores.toSorted((one, other) => other.found - one.found);
    if (table.settings.mode !== 'own' || !leader?.found || leader.member === room.me.id) return;
    const lead = t.leader({ name: game.cast(leader.member).name, found: leader.found });
    if (lead !== this.#summedUpLead) messages.announce(lead);
    this.#summedUpLead = lead;
  }
}
