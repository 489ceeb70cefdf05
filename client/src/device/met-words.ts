import type { SourceChoice } from '@gridhall/shared/activities/word-games/schemas';
import type { InterfaceLanguage } from '@gridhall/shared/core/languages';
import type { ThemeId } from '@gridhall/shared/themes/ids';
import type { Met } from '@gridhall/shared/themes/met';
import { deviceStorage } from './storage';

export function metWords(): Met {
  return deviceStorage.get<Met>('met') ?? {};
}

/** Asks for words that this device hasn't met. With no theme, the server picks one. */
export function freshTheme(language: InterfaceLanguage, theme?: ThemeId): SourceChoice {
  return { kind: 'theme', language, met: metWords(), ...(theme && { theme }) };
}
