import type { RaceTableView } from '@gridhall/shared/activities/race/view-types';
import { isOnTime } from '@gridhall/shared/solo/progress';
import { LEVELS_A_PLACE, type Results, type SoloPuzzle } from '@gridhall/shared/solo/puzzles';
import { soloText as t } from '../i18n/generated/solo';
import type { RoomState } from '../room/room-state.svelte';
import { placeOf, type Place } from '../traps/places';
import { now, sayDay } from './calendar';
import Heading from './Heading.svelte';
import type { Help } from './help';
import { progress } from './progress.svelte';

/** The challenge that led to a puzzle. */
export interface Challenge {
  readonly id: string;
  /** It was sent from this device. */
  readonly isOwn: boolean;
  /** Says what there is to beat. */
  dare(): string;
}

/** A day's puzzle, a level or a challenge, while it is being played. */
export class Outing {
  readonly Heading = Heading;
  readonly room: RoomState;
  readonly puzzle: SoloPuzzle;
  readonly challenge: Challenge | undefined;
  readonly help: Help | undefined;
  results = $state.raw<Results | null>(null);

  constructor(room: RoomState, puzzle: SoloPuzzle, challenge: Challenge | undefined, help: Help | undefined) {
    this.room = room;
    this.puzzle = puzzle;
    this.challenge = challenge;
    this.help = help;
  }

  get title(): string {
    const { puzzle } = this;
    if (puzzle.kind === 'daily') return `${t.games[puzzle.game]} · ${sayDay(puzzle.day)}`;
    return puzzle.kind === 'level' ? t.level(puzzle) : t.challenge;
  }

  get place(): Place {
    const { puzzle } = this;
    if (puzzle.kind === 'level') return placeOf(Math.ceil(puzzle.level / LEVELS_A_PLACE));
    return placeOf(puzzle.kind === 'daily' ? puzzle.day + 1 : 1);
  }

  /** For when the puzzle has been finished with a score. */
  keepStreak(): void {
    const { puzzle } = this;
    if (puzzle.kind === 'daily' && !progress.value.days[puzzle.day] && isOnTime(puzzle.day, now()))
      progress.add({ days: { [puzzle.day]: now() } });
  }

  stageIn({ practice }: RaceTableView): string {
    return practice?.maxTries
      ? t.tryNumber({ number: practice.scores.length + 1, tries: practice.maxTries })
      : this.title;
  }
}
