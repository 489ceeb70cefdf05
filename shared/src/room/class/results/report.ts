import type { Measure } from '../../../activities/lesson-rules';
import { rulesOf } from '../../../activities/rules';
import { itemAt } from '../../../core/lists';
import type { Profile } from '../../profile';
import { hasGroups, type LessonRound } from '../lessons/lesson';
import { gameResults, type RoundResult } from './results';
import { groupOf, type Class } from '../state';
import { totalsOf, type GroupTotal } from './totals';

export interface ReportRound {
  readonly round: LessonRound;
  /** Among all that the class has run, from 0. */
  readonly run: number;
  /** Its place in the lesson, from 0. */
  readonly position: number;
  readonly isHomework: boolean;
  /** From 1. It tells apart rounds that would have the same heading. */
  readonly attempt: number;
  readonly measure: Measure;
  readonly hasHints: boolean;
}

export interface ReportWord {
  readonly label: string;
  /** How many times a pupil met it in a puzzle, and how many of those times it was not found. */
  readonly met: number;
  readonly missed: number;
}

export interface ReportPupil extends Profile {
  /** The last that they played for, or else the one that they are in; null without groups. */
  readonly group: number | null;
  readonly points: number;
  readonly place: number;
  /** By the report's rounds; null for one that they didn't play. */
  readonly rounds: readonly (Pick<RoundResult, 'score' | 'outOf' | 'points' | 'hints' | 'group'> | null)[];
  /** By the report's words. */
  readonly words: readonly { readonly met: number; readonly found: number }[];
}

export interface Report {
  readonly title: string;
  /** The games that were played. Rounds of making things have no score. */
  readonly rounds: readonly ReportRound[];
  /** The most missed first. */
  readonly words: readonly ReportWord[];
  /** Best first. Removed pupils are left out. */
  readonly pupils: readonly ReportPupil[];
  readonly groups: readonly GroupTotal[];
}

export function reportOf(room: Class): Report {
  const { classroom } = room;
  const runs = [...gameResults(room)];
  const keys = runs
    .map(([run]) => itemAt(classroom.runs, run))
    .map(({ position, round, isHomework }) => [position, round.activity, isHomework].join());
  const { pupils, groups } = totalsOf(room);
  const played = pupils.map(({ member }) => runs.map(([, results]) => results.get(member) ?? null));
  const tallies = played.map(tallyWords);

  const labels = [...new Set(tallies.flatMap((tally) => [...tally.keys()]))];
  const words = labels
    .map((label) => {
      const counts = tallies.flatMap((tally) => tally.get(label) ?? []);
      const met = counts.reduce((total, count) => total + count.met, 0);
      return { label, met, missed: counts.reduce((total, count) => total - count.found, met) };
    })
    .sort((one, other) => other.missed / other.met - one.missed / one.met || other.missed - one.missed);

  return {
    title: classroom.lesson.title,
    rounds: runs.map(([run, results], index) => {
      const { round, position, isHomework } = itemAt(classroom.runs, run);
      const attempt = keys.slice(0, index + 1).filter((key) => key === keys[index]).length;
      const measure = rulesOf(round.activity).game?.measure(round) ?? 'points';
      const hasHints = [...results.values()].some(({ hints }) => hints !== undefined);
      return { round, run, position, isHomework, attempt, measure, hasHints };
    }),
    words,
    groups,
    pupils: pupils.map(({ member, points, place }, index) => {
      const { name, trait, animal, colour } = itemAt(room.members, member);
      // A name that waits for approval is still the best clue to who did the work.
      const asked = classroom.askedNames.find((one) => one.member === member)?.name;
      const results = itemAt(played, index);
      const groupNow = hasGroups(classroom.lesson) ? groupOf(classroom, member) : null;
      return {
        name: name || (asked ?? ''),
        trait,
        animal,
        colour,
        group: results.flatMap((result) => result?.group ?? []).at(-1) ?? groupNow,
        points,
        place,
        rounds: results.map((result) => {
          if (!result) return null;
          const { score, outOf, points, hints = 0, group } = result;
          return { score, outOf, points, hints, group };
        }),
        words: words.map(({ label }) => itemAt(tallies, index).get(label) ?? { met: 0, found: 0 }),
      };
    }),
  };
}

function tallyWords(results: readonly (RoundResult | null)[]): Map<string, { met: number; found: number }> {
  const tally = new Map<string, { met: number; found: number }>();
  for (const words of results.flatMap((result) => result?.words ?? [])) {
    for (const [index, label] of words.labels.entries()) {
      const { met, found } = tally.get(label) ?? { met: 0, found: 0 };
      tally.set(label, { met: met + 1, found: found + Number(words.found.includes(index)) });
    }
  }
  return tally;
}
