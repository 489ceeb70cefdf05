import type { InterfaceLanguage } from '../core/languages';
import { CATALOGUES } from '../generated/frame';
import { nameWith, type NamedProfile } from './naming';

/** For the server, which has every language at hand. A browser uses `nameWith`, and loads only one. */
export function nameIn(profile: NamedProfile, language: InterfaceLanguage): string {
  return nameWith(CATALOGUES[language].names, profile);
}
