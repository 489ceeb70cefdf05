import type { InterfaceLanguage } from '@gridhall/shared/core/languages';
import { preferences } from '../device/preferences.svelte';

type Tag = InterfaceLanguage | typeof PSEUDO_LANGUAGE;

const PSEUDO_LANGUAGE = 'ar-XB';
const isPseudo = new URLSearchParams(location.search).has('pseudo');

/** Every section that the code loaded so far has imported. */
const sections: Section<object>[] = [];

/** The language on screen. `?pseudo` in the first address asks for the made-up one that layouts are tried with. */
export function languageTag(language = preferences.language): Tag {
  return isPseudo ? PSEUDO_LANGUAGE : language;
}

/** One section of the catalogue. It is downloaded in the reader's language only. */
export class Section<Messages extends object> {
  readonly #loaders: Record<Tag, () => Promise<{ default: Messages }>>;
  #loaded = $state.raw<Partial<Record<Tag, Messages>>>({});

  constructor(loaders: Record<Tag, () => Promise<{ default: Messages }>>) {
    this.#loaders = loaders;
    sections.push(this);
  }

  async load(tag: Tag): Promise<void> {
    if (this.#loaded[tag]) return;
    const { default: messages } = await this.#loaders[tag]();
    this.#loaded = { ...this.#loaded, [tag]: messages };
  }

  /** Its messages in a language that may not be the reader's, once they have been loaded. */
  in(tag: Tag): Messages | undefined {
    return this.#loaded[tag];
  }

  /** Some of its messages. They follow the chosen language, and can be read once `loadMessages` has finished. */
  group<Name extends keyof Messages>(name: Name): Messages[Name] {
    const current = (): object => {
      // A section that arrived during a change of language has only the old one, until the next load.
      const messages = this.#loaded[languageTag()] ?? Object.values(this.#loaded)[0];
      if (!messages) throw new Error(`The messages “${String(name)}” were read before they had loaded.`);
      return messages[name] as object;
    };
    // It must answer as the group itself would, also when it is asked which keys it has.
    return new Proxy(
      {},
      {
        get: (_, key): unknown => Reflect.get(current(), key),
        has: (_, key) => Reflect.has(current(), key),
        ownKeys: () => Reflect.ownKeys(current()),
        getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(current(), key),
      },
    ) as Messages[Name];
  }
}

/** Fetches the messages of all the code that has been loaded. */
export async function loadMessages(language = preferences.language): Promise<void> {
  await Promise.all(sections.map((section) => section.load(languageTag(language))));
}
