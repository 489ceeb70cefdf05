import type { ComingItem, CourseView } from '@gridhall/shared/activities/race/view-types';
import { cellsWith, ITEM_POINTS, type Move } from '@gridhall/shared/traps/board';
import type { Component } from 'svelte';
import { roundText } from '../../../i18n/generated/frame';
import type { Runner } from '../runner.svelte';

export interface News {
  readonly text: string;
  readonly tone?: string;
}

export interface ItemsInSight {
  readonly items: readonly number[];
  readonly coming: readonly ComingItem[];
}

export interface Press {
  readonly isRepeat?: boolean;
  readonly isShifted?: boolean;
}

/** A mode's own components. Each is given the play as `play`. */
export interface Parts {
  /** On the board. */
  readonly Marks?: Component<{ play: never; now: number }>;
  /** Above the arrows. */
  readonly Form?: Component<{ play: never; hasStarted: boolean; newsId: string }>;
  /** In the arrows' free corner. */
  readonly Corner?: Component<{ play: never }>;
  /** Beside the arrows, for the other thumb. */
  readonly Side?: Component<{ play: never; hasStarted: boolean }>;
  /** In place of the controls, once one has finished. */
  readonly Finished?: Component<{ play: never }>;
}

/** One round on the track: walking a copy of the board, a step at a time. A mode overrides what differs. */
export class Play {
  readonly parts: Parts = {};
  /** Whether a held key or arrow keeps stepping. Where moves are counted, it must not spend them. */
  readonly repeats: boolean = false;
  readonly hasFinishButton: boolean = true;
  readonly hasPad: boolean = true;
  /** Whether a finger that starts on the token draws from cell to cell, rather than swiping. */
  readonly draws: boolean = false;
  /** Whether the line of news keeps room for two lines. */
  readonly hasLongHints: boolean = false;

  readonly runner: Runner;
  readonly course: CourseView;

  constructor(runner: Runner, course: CourseView) {
    this.runner = runner;
    this.course = course;
  }

  /** Where one's token is drawn; null for someone who is watching. */
  at(): number | null {
    return this.runner.own?.at ?? null;
  }

  /** The cell that a screen reader is on, and that a zoomed board keeps in sight. */
  cursor(): number | null {
    return this.at();
  }

  /** What a gem that is taken now is worth. */
  gemPoints(_now: number): number {
    return ITEM_POINTS;
  }

  /** One's route, if it is drawn. */
  route(): string | null {
    return this.runner.own?.route ?? null;
  }

  movesUsed(): number | null {
    return this.runner.own?.moves ?? null;
  }

  itemsAt(_now: number): ItemsInSight {
    return { items: this.runner.own?.items ?? cellsWith(this.course.board, 'item'), coming: [] };
  }

  isMisty(_cell: number): boolean {
    return false;
  }

  /** What a screen reader says of a cell, beyond its tile and its tokens. */
  namesAt(_cell: number): string[] {
    return [];
  }

  /** What a screen reader adds to the board's help. */
  help(): string {
    return '';
  }

  /** Comes before any other news. */
  urgentNews(): News | null {
    return null;
  }

  /** Shown when there is no news, in place of how to move. */
  hint(): string | null {
    return null;
  }

  whileWaiting(): string {
    return roundText.waiting;
  }

  press(move: Move, { isRepeat = false }: Press = {}): void {
    this.runner.press(move, isRepeat, this);
  }

  /** `move` leads to the cell, if it is next to the token. */
  tap(_cell: number, move: Move | undefined): void {
    if (move) this.press(move);
  }

  /** Any key, before it is read as a move. */
  onKey?(event: KeyboardEvent): void;

  /** How long after a step the next may be made; or null, if this one must be dropped. */
  pace(): number | null {
    return 0;
  }
}
