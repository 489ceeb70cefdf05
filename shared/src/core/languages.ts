import { INTERFACE_LANGUAGES, OWN_NAMES } from '../generated/languages';

// The languages that Gridhall's own text is in, one for each catalogue, and their names for themselves.
// A puzzle may be in any other.
export { INTERFACE_LANGUAGES, OWN_NAMES };

export type InterfaceLanguage = (typeof INTERFACE_LANGUAGES)[number];

/** The first of the wanted tags, such as `pt-BR`, whose language is on offer; or else English. */
export function bestLanguage<Offered extends string>(
  offered: readonly (Offered | 'en')[],
  wanted: readonly string[],
): Offered | 'en' {
  return (
    wanted.flatMap((tag) => offered.filter((code) => code === tag.toLowerCase().split('-')[0]))[0] ?? 'en'
  );
}

/** Where a comma marks decimals, a spreadsheet expects semicolons between cells. */
export function csvSeparatorIn(locale: string): ',' | ';' {
  return (1.5).toLocaleString(locale).includes(',') ? ';' : ',';
}
