import type { MemberId } from '../../../activities/activity';
import type { ListedWord } from '../../../activities/lesson-rules';
import { rulesOf } from '../../../activities/rules';
import { itemAt } from '../../../core/lists';
import type { Class, Homework } from '../state';
import { idInSeat, type Support } from './state';

const SHORTER_SHARE = 0.6;
const SHORTEST_LIST = 4;
const MORE_TIME = 1.5;

function pupilOf({ members }: Class, member: MemberId): string {
  return idInSeat('pupil', members[member]?.seatHash ?? '') ?? '';
}

export function supportOf(room: Class, member: MemberId): readonly Support[] {
  return room.classroom.sitting?.support[pupilOf(room, member)] ?? [];
}

export function reviewFor(room: Class, run: number, member: MemberId): readonly ListedWord[] {
  const { game } = rulesOf(itemAt(room.classroom.runs, run).round.activity);
  return (game?.takesReview && room.classroom.review?.[pupilOf(room, member)]) ?? [];
}

export function closingTimeFor(room: Class, { until }: Homework, member: MemberId): number {
  return Math.max(until, room.classroom.sitting?.extensions[pupilOf(room, member)] ?? 0);
}

/** The top of the list, so that it is the same words in every round. */
export function wordsWith<Word>(support: readonly Support[], words: readonly Word[]): readonly Word[] {
  const length = Math.max(SHORTEST_LIST, Math.ceil(words.length * SHORTER_SHARE));
  return support.includes('shorterList') ? words.slice(0, length) : words;
}

export function secondsWith(support: readonly Support[], seconds: number): number {
  return support.includes('moreTime') ? Math.round(seconds * MORE_TIME) : seconds;
}
