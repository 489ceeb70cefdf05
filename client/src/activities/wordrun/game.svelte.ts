import { predictWordRun } from '@gridhall/shared/activities/wordrun/predict';
import type { WordRunSeatView, WordRunTableView } from '@gridhall/shared/activities/wordrun/view-types';
import { common } from '../../i18n/generated/frame';
import { followActivity } from '../../room/follow-activity';
import type { RoomState } from '../../room/room-state.svelte';
import { WordGame } from '../word-games/game.svelte';

export class RunGame extends WordGame<WordRunTableView, WordRunSeatView> {
  constructor(room: RoomState) {
    super(room, followActivity(room, 'wordrun', predictWordRun), () => common.activities.wordrun.name);
  }
}
