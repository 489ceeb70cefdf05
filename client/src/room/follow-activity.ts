import type { Predictor } from '@gridhall/shared/activities/activity';
import type { ActivityName, Catalog } from '@gridhall/shared/activities/catalog';
import { isShowing, type View } from '@gridhall/shared/room/view';
import type { Predictors } from '@gridhall/shared/sync/predict';
import type { RoomState } from './room-state.svelte';

/** Those of the screens that have been shown. A page so downloads no other activity's rules. */
export const predictors: Predictors = {};

/**
 * Follows the room's view for one activity's screen. When the room turns to another activity it keeps
 * giving the last view of this one, since a screen is still read while it is being taken down.
 */
export function followActivity<Name extends ActivityName>(
  room: RoomState,
  activity: Name,
  predictor?: Predictor<Catalog[Name]>,
): () => View<Name> {
  if (predictor) Object.assign(predictors, { [activity]: predictor });
  let last = room.view as View<Name>;
  return () => {
    const { view } = room;
    if (isShowing(view, activity)) last = view;
    return last;
  };
}
