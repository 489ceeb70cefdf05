import type { Refusal, Wording } from '@gridhall/shared/core/result';
import { preferences } from '../device/preferences.svelte';

/** Text that follows the chosen language. The Spanish must have every entry that the English has. */
export function dictionary<Text extends object>(en: Text, es: NoInfer<Text>): Text {
  return new Proxy(en, { get: (_, key) => (preferences.language === 'es' ? es : en)[key as keyof Text] });
}

/** Marks the English sentences for a kind of refusal, so that a code without one is a type error. */
export function wording<Reason extends Refusal>(sentences: Wording<Reason>): Wording<Reason> {
  return sentences;
}

/** "1 word", "2 words". English and Spanish both have just these two forms. */
export function count(amount: number, one: string, many: string): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

const MOST_LISTED = 6;

const listText = dictionary(
  { locale: 'en-GB', more: (more: number) => `${more} more` },
  { locale: 'es', more: (more) => `${more} más` },
);

const listFormats: Record<string, Intl.ListFormat> = {};

/** "A, B and C", ending in "and 12 more" when there are many. */
export function listed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  const shown = more > 1 ? [...items.slice(0, MOST_LISTED), listText.more(more)] : items;
  return (listFormats[listText.locale] ??= new Intl.ListFormat(listText.locale)).format(shown);
}

export function sayDate(time: number): string {
  return new Intl.DateTimeFormat(preferences.language, { dateStyle: 'long', timeStyle: 'short' }).format(
    time,
  );
}
