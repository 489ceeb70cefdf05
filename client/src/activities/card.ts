import type { MemberId } from '@gridhall/shared/activities/activity';
import type { ActivityName, Catalog, LessonRound } from '@gridhall/shared/activities/catalog';
import type { PlannedRound, RoundKind } from '@gridhall/shared/activities/lesson-rules';
import type { PlayerSummary } from '@gridhall/shared/activities/summary';
import type { Overview } from '@gridhall/shared/room/class/views/view';
import type { Component } from 'svelte';
import type { RoomState } from '../room/room-state.svelte';
import type { PictureName } from '../ui/generated/pictures';
import type { Load } from '../ui/lazy';

/** What turning to another activity would cut short: a round in play, the rest of a series, or nothing. */
export type Stake = 'round' | 'series' | null;

export interface FieldsProps<Round> {
  round: Round;
  onchange: (round: Round) => void;
}

export interface MiniatureProps {
  /** The `data` of the summary's `custom` picture. */
  data: unknown;
  players: readonly PlayerSummary[];
}

export interface OverviewProps {
  room: RoomState;
  overview: Overview;
  /** Opens a pupil's dialog. */
  onpupil: (member: MemberId) => void;
}

/** An activity's part in the screens of a class. */
export interface LessonCard<Round extends PlannedRound = PlannedRound> {
  /** Among the buttons that add a round. */
  readonly order: number;
  readonly kind: RoundKind<Round>;
  /** On the button that adds it. */
  name(): string;
  /** If a round's settings change what it is called. */
  roundName?(round: Round): string;
  /** Whether its result is shown only once it has been ended, so that a teacher shouldn't skip on from it. */
  endsWithShow?(round: Round): boolean;
  /** Its settings in the lesson editor, apart from the time. */
  readonly fields?: Load<FieldsProps<Round>>;
  /** Whether its letters are for pupils to fill in, so that the dashboard shows only those that they have. */
  readonly isFilledIn?: true;
  /** For a picture that is neither letters nor a trap board. */
  readonly miniature?: Load<MiniatureProps>;
  /** On the dashboard, for a game whose rules have an overview. */
  readonly overview?: Load<OverviewProps>;
  /** In the teacher's dialog for one pupil. */
  readonly pupil?: Load<{ room: RoomState; member: MemberId }>;
  /** What the projector shows when the game's rules give it a scene. */
  readonly scene?: Load<{ room: RoomState }>;
  /** The same for its live scene, which shows beside the clock. */
  readonly liveScene?: Load<{ scene: object }>;
}

/** A game's part in the screens of a cup. */
export interface CupCard {
  /** By the names of its rules' cup forms. The rule is a sentence, to be read in five seconds. */
  readonly forms: Readonly<Record<string, () => { picture: PictureName; name: string; rule: string }>>;
  /** Shows a form's rule. */
  readonly Rule: Component<{ form: string }>;
  /** Whether it is played with words, which are in the cup's language. */
  readonly hasWords?: boolean;
  /** By the names of its rules' feats. */
  readonly awards: Readonly<
    Record<
      string,
      (winner: { name: string; count: number }) => { picture: PictureName; title: string; text: string }
    >
  >;
}

type RoundOf<Name extends ActivityName> = Extract<LessonRound, { readonly activity: Name }>;

/** All that the rest of the client knows of an activity. Every page loads it, so it imports its components lazily. */
export interface Card<Name extends ActivityName = ActivityName> {
  /** On the home page. */
  readonly order: number;
  readonly picture: PictureName;
  readonly colour: string;
  text(): { readonly name: string; readonly short: string; readonly blurb: string };
  readonly screen: Load<{ room: RoomState }>;
  /** A section of the catalogue that the screen needs. It is then fetched with the screen, and not after it. */
  readonly section?: string;
  /** Its screen is then fetched only when it is shown. */
  readonly isLarge?: true;
  /** What one click starts. Without it, a room of friends can't turn to the activity. */
  setup?(): Catalog[Name]['setup'];
  stake?(table: Catalog[Name]['tableView']): Stake;
  readonly lesson?: LessonCard<RoundOf<Name>>;
  /** For a game whose rules have cup forms. */
  readonly cup?: () => Promise<{ default: CupCard }>;
}
