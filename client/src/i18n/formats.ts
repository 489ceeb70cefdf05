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

/** In Western digits, as every other number is. */
export function sayTime(time: number, parts: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat(`${preferences.language}-u-nu-latn`, parts).format(time);
}

export function sayDate(time: number): string {
  return sayTime(time, { dateStyle: 'long', timeStyle: 'short' });
}

export function nameOfLanguage(code: string): string {
  return new Intl.DisplayNames(preferences.language, { type: 'language' }).of(code) ?? code;
}

/** People count rows and columns from 1. */
export function sayCell({ row, col }: Cell): string {
  return common.cell({ row: row + 1, col: col + 1 });
}
