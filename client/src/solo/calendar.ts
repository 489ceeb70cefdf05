import { bestLanguage } from '@gridhall/shared/core/languages';
import {
  DAY_MS,
  dayAt,
  DAILY_LANGUAGES,
  type Daily,
  type DailyLanguage,
  type DailyGame,
  type Moment,
} from '@gridhall/shared/solo/puzzles';
import { preferences } from '../device/preferences.svelte';
import { sayTime } from '../i18n/formats';

export function now(): Moment {
  const date = new Date();
  return { at: date.getTime(), offset: date.getTimezoneOffset() };
}

export function dailyLanguage(): DailyLanguage {
  return bestLanguage(DAILY_LANGUAGES, [
    preferences.language,
    preferences.dailyLanguage ?? '',
    ...navigator.languages,
  ]);
}

/** Every language has the same board. */
export function dailyOf(game: DailyGame, day: number): Daily {
  return { kind: 'daily', game, day, language: game === 'board' ? 'en' : dailyLanguage() };
}

export function today(): number {
  return dayAt(now());
}

/** Such as 2027-01-31. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Null unless it is a real date, written as `dateOf` writes it. */
export function dayOfDate(date: string): number | null {
  const day = Date.parse(date) / DAY_MS;
  return Number.isInteger(day) && day >= 0 && dateOf(day) === date ? day : null;
}

export function sayDay(
  day: number,
  parts: Intl.DateTimeFormatOptions = { weekday: 'short', day: 'numeric', month: 'short' },
): string {
  return sayTime(day * DAY_MS, { ...parts, timeZone: 'UTC' });
}
