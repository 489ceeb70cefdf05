import type { Cell } from '@gridhall/shared/grid/cell';
import { preferences } from '../device/preferences.svelte';
import { common, language } from './generated/frame';

const MOST_LISTED = 6;

const listFormats: Record<string, Intl.ListFormat> = {};

/** "A, B and C", ending in "and 12 more" when there are many. */
export function listed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  const shown = more > 1 ? [...items.slice(0, MOST_LISTED), language.more({ more })] : items;
  return (listFormats[language.listLocale] ??= new Intl.ListFormat(language.listLocale)).format(shown);
}

export function sayDate(time: number): string {
  return new Intl.DateTimeFormat(preferences.language, { dateStyle: 'long', timeStyle: 'short' }).format(
    time,
  );
}

/** People count rows and columns from 1. */
export function sayCell({ row, col }: Cell): string {
  return common.cell({ row: row + 1, col: col + 1 });
}
