import { sayTime } from '../i18n/formats';

export const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** As a date field holds it, in this device's time zone. */
export function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function endOfDay(day: string): number {
  return new Date(`${day}T23:59:59`).getTime();
}

export function sayShortDate(time: number): string {
  return sayTime(time, { day: 'numeric', month: 'short' });
}
