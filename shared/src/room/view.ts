import type { MemberId } from '../activities/activity';
import type { ActivityName, Catalog } from '../activities/catalog';
import type { ClassSeatView, ClassView } from './class/views/view';
import type { PartyView } from './party/state';
import type { Profile } from './profile';
import type { Role } from './state';

export interface MemberView extends Profile {
  readonly id: MemberId;
  readonly role: Role;
  readonly present: boolean;
  readonly removed: boolean;
}

/** All that one member may see, in three parts by how many others see the same. */
export interface View<Name extends ActivityName = ActivityName> {
  readonly room: {
    readonly code: string;
    readonly locked: boolean;
    /** By id, unless a pupil has asked for few. `memberIn` finds one either way. */
    readonly members: readonly MemberView[];
    /** Null among friends. */
    readonly classroom: ClassView | null;
    /** The cup and the tally of wins. They stay empty in a class. */
    readonly party: PartyView;
  };
  readonly table: {
    readonly round: number;
    readonly activity: Name;
    /** Take this from the server's time to get the table's. */
    readonly clockOffset: number;
    readonly view: Catalog[Name]['tableView'];
  };
  readonly seat: {
    readonly member: MemberId;
    readonly directs: boolean;
    readonly classroom: ClassSeatView | null;
    readonly view: Catalog[Name]['seatView'];
  };
}

/** Undefined for someone whom a pupil hasn't been told of. */
export function memberIn(members: readonly MemberView[], id: MemberId): MemberView | undefined {
  return members[id]?.id === id ? members[id] : members.find((member) => member.id === id);
}

export function isShowing<Name extends ActivityName>(view: View, activity: Name): view is View<Name> {
  return view.table.activity === activity;
}
