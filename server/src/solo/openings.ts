import { rulesOf } from '@gridhall/shared/activities/rules';
import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import type { Round } from '@gridhall/shared/room/state';
import {
  DAY_MS,
  MOST_DAYS_BACK,
  type Daily,
  type Opening,
  type SoloPuzzle,
  type SoloRefusal,
} from '@gridhall/shared/solo/puzzles';
import { openingOfLevel } from '@gridhall/shared/trail/opening';
import { isDeepStrictEqual } from 'node:util';
import { findChallenge, findDay, keepDay } from '../storage/solo';
import type { Database } from '../storage/store';
import type { Workers } from '../workers/workers';

type Found = Promise<Result<Opening, SoloRefusal>>;

/** Finds what starts each puzzle for one. A day's is made and stored when it is first asked for. */
export class Openings {
  readonly #database: Database;
  readonly #workers: Workers;
  /** So that a class which opens today's puzzle together has it made once. */
  readonly #making = new Map<string, Promise<Opening>>();

  constructor(database: Database, workers: Workers) {
    this.#database = database;
    this.#workers = workers;
  }

  async find(puzzle: SoloPuzzle, now: number): Found {
    if (puzzle.kind === 'level') return accept(openingOfLevel(puzzle.level));
    if (puzzle.kind === 'daily') return this.#findDaily(puzzle, now);
    const challenge = await this.#database.read((db) => findChallenge(db, puzzle.id));
    return challenge ? accept(challenge.opening) : refuse({ code: 'challenge-not-found' });
  }

  async #findDaily(daily: Daily, now: number): Found {
    const kept = await this.#database.read((db) => findDay(db, daily));
    if (kept) return accept(kept);
    const today = Math.floor(now / DAY_MS);
    // No time zone is more than a day ahead.
    if (daily.day > today + 1) return refuse({ code: 'day-not-yet' });
    if (daily.day < today - MOST_DAYS_BACK) return refuse({ code: 'day-too-old', days: MOST_DAYS_BACK });
    const key = `${daily.day}/${daily.game}/${daily.language}`;
    const making = this.#making.get(key) ?? this.#make(daily).finally(() => this.#making.delete(key));
    this.#making.set(key, making);
    return accept(await making);
  }

  async #make(daily: Daily): Promise<Opening> {
    const opening = await this.#workers.run('makeDaily', daily, { owner: 'days' });
    return this.#database.write((db) => keepDay(db, daily, opening));
  }
}

export function isRoundOf({ activity, setup }: Opening, round: Round): boolean {
  const solo = round.activity === activity ? rulesOf(activity).solo : undefined;
  const played = solo?.again(round.state);
  return Boolean(solo && played) && isDeepStrictEqual(solo?.identityOf(played), solo?.identityOf(setup));
}
