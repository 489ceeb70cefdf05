import { INTERFACE_LANGUAGES } from '@gridhall/shared/core/languages';
import type { SheetOptions } from '@gridhall/shared/formats/sheet/options';
import type { WordedOptions } from '@gridhall/shared/formats/sheet/wording';
import type { Draft } from '@gridhall/shared/wordsearch/draft';
import type { Puzzle } from '@gridhall/shared/wordsearch/puzzle';
import { preferences } from '../device/preferences.svelte';
import { deviceStorage } from '../device/storage';
import { section, sheet } from '../i18n/generated/sheet';

type Choices = Partial<Omit<SheetOptions, 'language'>>;

const LETTER_COUNTRIES = /-(US|CA|MX|CL|CO|VE|PH|CR|GT|PA|PR|DO|SV)$/i;

/** A teacher's way with sheets, remembered on this device. */
class PrintSettings {
  #choices = $state.raw(deviceStorage.get<Choices>('sheet') ?? {});
  /** Not remembered, since the next puzzle may be in another. */
  language = $state<SheetOptions['language'] | null>(null);
  /** A class set for the browser to print next, in place of the one puzzle. */
  copies = $state.raw<readonly Puzzle[] | null>(null);

  optionsFor({ language, words }: Draft): SheetOptions {
    return {
      paper: LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4',
      list: words.some(({ clue }) => clue) ? 'both' : 'words',
      nameLine: true,
      key: true,
      largePrint: false,
      ...this.#choices,
      language: this.language ?? INTERFACE_LANGUAGES.find((one) => one === language) ?? preferences.language,
    };
  }

  /** Until the sheet's own language has arrived, it is worded in the reader's. */
  wordedFor(draft: Draft): WordedOptions {
    const options = this.optionsFor(draft);
    return { ...options, wording: section.in(options.language)?.sheet ?? sheet };
  }

  choose(changes: Choices): void {
    this.#choices = { ...this.#choices, ...changes };
    deviceStorage.set('sheet', this.#choices);
  }
}

export const printSettings = new PrintSettings();
