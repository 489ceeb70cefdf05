import type { DesignCommand } from '@gridhall/shared/activities/design/commands';
import { predictDesign } from '@gridhall/shared/activities/design/predict';
import { courseOf, markAt } from '@gridhall/shared/activities/design/sketch';
import type { Course, Reviewed, Sketch, Change } from '@gridhall/shared/activities/design/types';
import type { History } from '@gridhall/shared/activities/history';
import type { Cell } from '@gridhall/shared/grid/cell';
import type { View } from '@gridhall/shared/room/view';
import { checkBoard } from '@gridhall/shared/traps/check';
import type { Paint } from '@gridhall/shared/traps/paint';
import { dequal } from 'dequal/lite';
import { sendEdit } from '../../editing/send-edit';
import { nearestCell } from '../../grid/keys';
import { designProblems } from '../../i18n/generated/design';
import { explain } from '../../i18n/refusals';
import { followActivity } from '../../room/follow-activity';
import type { RoomState } from '../../room/room-state.svelte';
import { sayItemWarning } from './wording';

/** The shared board as this member sees it, their brush, and the way to change the board. */
export class Easel {
  readonly room: RoomState;
  readonly sketch: Sketch;
  readonly course: Course;
  readonly history: History<Change>;
  readonly check: ReturnType<typeof checkBoard>;
  /** The last review, kept on show while the next is made, so that the panel doesn't flicker. */
  readonly reviewed: Reviewed | null;
  readonly isReviewCurrent: boolean;
  /** Stays on the board when a friend shrinks it. */
  readonly cursor: Cell;
  readonly #view: () => View<'design'>;

  brush = $state<Paint>('item');
  showsNumbers = $state(false);
  showsRoute = $state(true);
  /** Where this member last pointed; null until they have. */
  pointed = $state.raw<Cell | null>(null);

  constructor(room: RoomState) {
    this.room = room;
    this.#view = followActivity(room, 'design', predictDesign);
    this.sketch = $derived(this.#view().table.view.sketch);
    this.course = $derived(courseOf(this.sketch));
    this.history = $derived(this.#view().seat.view.history);
    this.check = $derived(checkBoard(this.course.board, this.course.moves));
    this.reviewed = $derived(this.check.ok ? this.#view().table.view.reviewed : null);
    this.isReviewCurrent = $derived(dequal(this.reviewed?.course, this.course));
    this.cursor = $derived(nearestCell(this.course.board.size, this.pointed ?? { row: 0, col: 0 }));
  }

  /** What the brush does from a cell: on its own paint, it erases. */
  paintFrom(cell: Cell): Paint {
    return markAt(this.sketch, cell).value === this.brush ? 'empty' : this.brush;
  }

  get warnings(): string[] {
    const aboutItems = this.check.ok ? this.check.value : [];
    const aboutPar = this.reviewed?.review?.warnings ?? [];
    return [
      ...aboutItems.map(sayItemWarning),
      ...aboutPar.map((warning) => explain(designProblems.warnings, warning)),
    ];
  }

  /** Returns whether the edit was sent. */
  edit(command: DesignCommand): boolean {
    return sendEdit(this.room, this.#view(), command);
  }
}
