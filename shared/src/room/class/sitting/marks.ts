import type { Asking } from '../../../activities/lesson-rules';
import { itemAt } from '../../../core/lists';
import type { Language } from '../../../letters/language';
import type { Entry } from '../../../wordsearch/word';
import { homeworkDone } from '../homework';
import { isMarked, wordsOfLesson } from '../lessons/lesson';
import { gameResults, type RoundResult } from '../results/results';
import { roundKeyOf } from '../results/totals';
import { pupilsOf, type Class } from '../state';
import { idInSeat, type PupilId, type Sitting } from './state';

/** A hint costs this share of a word. */
const HINT_COST = 0.25;
/** How long work may go unposted if the server dies while pupils are at it. */
const CHECK_MS = 10 * 60_000;

export interface Mark {
  readonly pupil: PupilId;
  /** Null for someone who has played only for fun. */
  readonly percent: number | null;
  readonly isFinished: boolean;
  /** By the last marked round in which each word came up. */
  readonly known: readonly string[];
  readonly missed: readonly string[];
  /** From every round that asked for recall, marked or not. Left out where there was none. */
  readonly askings?: readonly (Asking & { readonly run: number })[];
}

/** What the gradebook needs to know of a sitting itself. */
export interface SittingNews {
  readonly title: string;
  readonly language: Language;
  readonly words: readonly Entry[];
  readonly hasBegun: boolean;
  readonly isOver: boolean;
  readonly revision: number;
  readonly checkedAt: number;
  /** When its marks should next be worked out, even if nobody opens it. */
  readonly checkAt: number | null;
}

export function newsOfSitting(
  room: Class,
  { revision, checkedAt, extensions, endsAt }: Sitting,
  now: number,
): SittingNews {
  const { lesson, phase, homework } = room.classroom;
  const isBusy = pupilsOf(room).some(({ present }) => present);
  const times = [
    homework?.until ?? 0,
    phase === 'finished' ? 0 : (endsAt ?? 0),
    ...Object.values(extensions),
    isBusy ? (Math.floor(now / CHECK_MS) + 1) * CHECK_MS : 0,
  ].filter((time) => time > now);
  return {
    title: lesson.title,
    language: lesson.language,
    words: wordsOfLesson(lesson),
    hasBegun: room.classroom.runs.length > 0,
    isOver: phase === 'finished',
    revision,
    checkedAt,
    checkAt: times.length > 0 ? Math.min(...times) : null,
  };
}

/** The work as it stands. Someone who has begun no round has no mark, which is not a mark of nought. */
export function marksOf(room: Class): Mark[] {
  const { classroom } = room;
  const { runs, homework, phase } = classroom;
  const games = [...gameResults(room)].map(([run, results]) => ({
    run,
    results,
    key: isMarked(itemAt(runs, run).round) ? roundKeyOf(classroom, run) : null,
  }));
  const done = homework ? homeworkDone(room, homework) : {};
  // A lesson counts the rounds that a pupil was there for. Homework counts every round that was set.
  const set = homework ? runs.filter(({ round }) => isMarked(round)).length : 0;

  return room.members.flatMap(({ id, seatHash }) => {
    const pupil = idInSeat('pupil', seatHash);
    if (pupil === null || !games.some(({ results }) => results.has(id))) return [];
    const best = new Map<string, number>();
    const words = new Map<string, boolean>();
    for (const { results, key } of games) {
      const result = results.get(id);
      if (!result || key === null) continue;
      best.set(key, Math.max(best.get(key) ?? 0, shareAfterHints(result)));
      result.words?.labels.forEach((label, index) =>
        words.set(label, result.words?.found.includes(index) ?? false),
      );
    }
    const askings = games.flatMap(({ run, results }) =>
      (results.get(id)?.askings ?? []).map((asking) => ({ ...asking, run })),
    );
    const rounds = set || best.size;
    const sum = [...best.values()].reduce((total, share) => total + share, 0);
    const labels = (isKnown: boolean): string[] =>
      [...words.keys()].filter((label) => words.get(label) === isKnown);
    return {
      pupil,
      percent: rounds > 0 ? Math.round(Number(((100 * sum) / rounds).toFixed(6))) : null,
      isFinished: homework ? done[id] === homework.rounds : phase === 'finished',
      known: labels(true),
      missed: labels(false),
      ...(askings.length > 0 && { askings }),
    };
  });
}

function shareAfterHints({ share, hints = 0, outOf }: RoundResult): number {
  return outOf > 0 ? Math.max(0, share - (hints * HINT_COST) / outOf) : 0;
}
