import * as predictors from '@gridhall/shared/activities/predictors';
import { Session as BareSession, type SessionOptions } from '@gridhall/shared/sync/session';
import { connectionTo, type Invitation } from './rooms';

// `gridhall/client`. The browser uses the same parts, but loads each activity's predictor with its screen.

export type { MemberId } from '@gridhall/shared/activities/activity';
export type { BuildCommand, BuildSetup } from '@gridhall/shared/activities/build/commands';
export type { BuildSeatView, BuildTableView } from '@gridhall/shared/activities/build/types';
export type { DesignCommand, DesignSetup } from '@gridhall/shared/activities/design/commands';
export type { CrosswordCommand, CrosswordSetup } from '@gridhall/shared/activities/crossword/commands';
export type { CrosswordSeatView, CrosswordTableView } from '@gridhall/shared/activities/crossword/view-types';
export type { WordRunCommand, WordRunSetup } from '@gridhall/shared/activities/wordrun/commands';
export type { WordRunSeatView, WordRunTableView } from '@gridhall/shared/activities/wordrun/view-types';
export type { HuntCommand, HuntSetup } from '@gridhall/shared/activities/hunt/commands';
export type { HuntSeatView, HuntTableView } from '@gridhall/shared/activities/hunt/view-types';
export type { RaceCommand, RaceSetup } from '@gridhall/shared/activities/race/commands';
export type { RaceSeatView, RaceTableView } from '@gridhall/shared/activities/race/view-types';
export type { Cell, Size } from '@gridhall/shared/grid/cell';
export type { Direction, Placement } from '@gridhall/shared/grid/direction';
export type { Denial, PlayLink, Trouble } from '@gridhall/shared/protocol/messages';
export type { AnyRefusal, RoomCommand } from '@gridhall/shared/room/commands';
export type { SessionEvents, Status } from '@gridhall/shared/sync/session';
export type { Board, Move, Tile } from '@gridhall/shared/traps/board';
export type { ActivityName, Catalog } from '@gridhall/shared/activities/catalog';
export type { Result } from '@gridhall/shared/core/result';
export type { Outbox } from '@gridhall/shared/sync/ports';
export type { Draft } from '@gridhall/shared/wordsearch/draft';
export type { RequestRefusal } from './http';
export { isShowing, type MemberView, type View } from '@gridhall/shared/room/view';
export {
  createRoom,
  listPlayLinks,
  publishPuzzle,
  until,
  visitPuzzle,
  withdrawPlayLink,
  type Ticket,
} from './rooms';
export { newSecret } from './secret';

/** A session that shows each activity's commands before the server has answered. */
export class Session extends BareSession {
  constructor(options: SessionOptions) {
    super({ predictors, ...options });
  }
}

/** Sits down in a room: in a new seat, unless one is given. */
export function joinRoom(
  invitation: Invitation,
  options: Pick<SessionOptions, 'outbox' | 'mustExist' | 'sponsor' | 'formerCodes' | 'fewMembers'> & {
    /** Packs frames and commands, as the browser does. The views are the same. */
    readonly compact?: boolean;
  } = {},
): Session {
  return new Session({ ...options, ...connectionTo(invitation, options.compact ?? false) });
}
