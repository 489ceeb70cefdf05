import type { MemberId } from '@gridhall/shared/activities/activity';
import type { MemberPresence, Trouble } from '@gridhall/shared/protocol/messages';
import type { ClassView } from '@gridhall/shared/room/class/views/view';
import type { AnyRefusal } from '@gridhall/shared/room/commands';
import { isUnderWay, type Cup, type PartyView } from '@gridhall/shared/room/party/state';
import { memberIn, type MemberView, type View } from '@gridhall/shared/room/view';
import type { Session, Status } from '@gridhall/shared/sync/session';
import { nameOf } from '../i18n/names';
import { roomText } from '../i18n/generated/frame';
import type { Outing } from '../solo/outing.svelte';
import { LateMoves } from './too-late.svelte';

/** A whole class moves far more often than its teacher could follow, or a slow laptop draw. */
const DASHBOARD_REST_MS = 200;

/** A seated session, as state that components can follow. */
export class RoomState {
  readonly session: Session;
  /** The secret behind this seat, for the private link. */
  readonly seat: string;
  readonly lateMoves: LateMoves;
  view: View;
  /** Null among friends. */
  classroom: ClassView | null;
  /** Apart from the view, which every move replaces, so that a move doesn't wake all that shows a name. */
  members: readonly MemberView[];
  me: MemberView;
  party: PartyView;
  status = $state<Status>('saved');
  trouble = $state.raw<Trouble | null>(null);
  pendingCount = $state(0);
  presence = $state.raw<readonly MemberPresence[]>([]);
  progress = $state(0);
  dialog = $state<'invite' | 'people' | 'activities' | null>(null);
  isInOtherTab = $state(false);
  hasScreen = false;
  /** Set before the room is shown, for a day's puzzle, a level or a challenge. */
  solo: Outing | null = null;
  readonly #missed: AnyRefusal[] = [];
  /** A pupil stops hearing of their rivals as a round ends, while its screen may still be naming them. */
  readonly #lastShown: Record<MemberId, MemberView> = {};

  constructor(session: Session, view: View, seat: string) {
    this.session = session;
    this.seat = seat;
    this.lateMoves = new LateMoves(session);
    this.view = $state.raw(view);
    this.classroom = $state.raw(view.room.classroom);
    this.party = $state.raw(view.room.party);
    this.members = $state.raw(view.room.members);
    this.me = $state.raw(this.member(view.seat.member));
    const onPresence = (): void => {
      this.presence = session.presence;
      this.progress = session.progress;
    };
    const onChange = (): void => {
      const isNewRound = session.view?.table.round !== this.view.table.round;
      this.view = session.view ?? this.view;
      this.classroom = this.view.room.classroom;
      this.party = this.view.room.party;
      this.members = this.view.room.members;
      this.me = this.member(this.view.seat.member);
      this.status = session.status;
      this.trouble = session.trouble;
      this.pendingCount = session.pendingCount;
      if (isNewRound) onPresence();
    };
    let isResting = false;
    const onChangeOrRest = (): void => {
      if (!this.#isOnlyNewsOfPupils(session)) return onChange();
      if (isResting) return;
      isResting = true;
      setTimeout(() => {
        isResting = false;
        onChange();
      }, DASHBOARD_REST_MS);
    };
    session.on({
      change: onChangeOrRest,
      presence: onPresence,
      refused: (refusal) => this.hasScreen || this.#missed.push(refusal),
    });
    onChange();
  }

  /** A sitting is joined by its class's code, which is the same all term. */
  get codeToGive(): string {
    return this.classroom?.sitting?.classCode ?? this.view.room.code;
  }

  /** Tells the round on screen from every other round, in any room. */
  get roundId(): string {
    return `${this.view.room.code}/${this.view.table.round}`;
  }

  /** Whether this viewer is told their own place. */
  get showsPlace(): boolean {
    return !this.classroom || this.classroom.settings.showsPlaces === true;
  }

  get isPupil(): boolean {
    return this.view.seat.classroom?.kind === 'pupil';
  }

  /** A class offers this only where the teacher has allowed it. */
  get mayTakeAnotherSeat(): boolean {
    return !this.view.room.locked && (this.classroom?.settings.sharedDevices ?? true);
  }

  /** The refusals that came while no activity's screen was up to put them into words. Each is given once. */
  takeMissedRefusals(): AnyRefusal[] {
    return this.#missed.splice(0);
  }

  /** The cup, while one is under way. */
  get cup(): Cup | null {
    return isUnderWay(this.party.cup) ? this.party.cup : null;
  }

  /** A cup starts and ends its own rounds. */
  get directs(): boolean {
    return this.view.seat.directs && !this.cup;
  }

  /** Everyone who has a seat, here or away. */
  get seated(): MemberView[] {
    return this.members.filter((member) => !member.removed);
  }

  get present(): MemberView[] {
    return this.seated.filter((member) => member.present);
  }

  /** Those who would be in a round that began now. */
  get players(): MemberView[] {
    return this.present.filter(({ role }) => role !== 'spectator');
  }

  member(id: MemberId): MemberView {
    const member = memberIn(this.members, id) ?? this.#lastShown[id];
    if (!member) throw new RangeError(`No member ${id}`);
    return (this.#lastShown[id] = member);
  }

  nameOf(id: MemberId): string {
    return nameOf(this.member(id));
  }

  /** The name, or "You". */
  labelOf(id: MemberId): string {
    return id === this.me.id ? roomText.you : this.nameOf(id);
  }

  #isOnlyNewsOfPupils({ view, status, pendingCount }: Session): boolean {
    const { room, table, seat } = this.view;
    const isOtherwiseSame = view?.room === room && view.table === table && view.seat.view === seat.view;
    return (
      seat.classroom?.kind === 'host' &&
      isOtherwiseSame &&
      status === this.status &&
      pendingCount === this.pendingCount
    );
  }
}
