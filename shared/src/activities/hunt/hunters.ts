import type { MemberId } from '../activity';
import type { Course, Find, Hint, Hunter, HuntState, Score } from './types';

export function newHunter(member: MemberId, allowedMs: number | null): Hunter {
  return {
    member,
    allowedMs,
    finds: [],
    hints: [],
    finishedAt: null,
    awaySince: null,
    isWatching: false,
    withdrawn: false,
    missesDueAt: 0,
  };
}

export function hunterOf({ hunters }: HuntState, member: MemberId): Hunter | undefined {
  return hunters.find((hunter) => hunter.member === member);
}

/** When a hunter's time is up; null for never. Given the course for a hunter, it is the table's own time. */
export function deadlineOf({ startsAt }: Course, { allowedMs }: Pick<Hunter, 'allowedMs'>): number | null {
  return allowedMs === null ? null : startsAt + allowedMs;
}

/** The finds that cross words off a hunter's list. */
export function findsOnList({ settings, hunters }: HuntState, hunter: Hunter): readonly Find[] {
  return settings.mode === 'own' ? hunter.finds : hunters.flatMap(({ finds }) => finds);
}

export function hintsKnownTo({ settings, hunters }: HuntState, hunter: Hunter): readonly Hint[] {
  return settings.mode === 'together' ? hunters.flatMap(({ hints }) => hints) : hunter.hints;
}

export function isListDone({ listed }: Course, finds: readonly Find[]): boolean {
  return new Set(finds.map(({ word }) => word).filter((word) => word < listed)).size === listed;
}

/** Away is not gone: only those who were removed, or made spectators before they had found anything, aren't ranked. */
export function scoresOf({ hunters }: HuntState, { startsAt }: Course): Score[] {
  return hunters
    .filter(({ withdrawn, isWatching, finds }) => !withdrawn && (!isWatching || finds.length > 0))
    .map(({ member, finds, hints }) => ({
      member,
      found: finds.length,
      hints: hints.length,
      time: (finds.at(-1)?.at ?? startsAt) - startsAt,
    }));
}
