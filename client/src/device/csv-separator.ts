import { csvSeparatorIn } from '@gridhall/shared/core/languages';

/** A spreadsheet follows the device's region, and not the page's language. */
export function usualSeparator(): ',' | ';' {
  return csvSeparatorIn(navigator.language);
}
