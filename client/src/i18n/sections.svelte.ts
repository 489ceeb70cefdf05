import type { InterfaceLanguage } from '@gridhall/shared/core/languages';
import { preferences } from '../device/preferences.svelte';

/** Every section that the code loaded so far has imported. */
const sections: Section<object>[] = [];

/** One section of the catalogue. It is downloaded in the reader's language only. */
export class Section<Messages extends object> {
  readonly #name: string;
  #loaded = $state.raw<Partial<Record<InterfaceLanguage, Messages>>>({});

  constructor(name: string) {
    this.#name = name;
    sections.push(this);
  }

  async load(language: InterfaceLanguage): Promise<void> {
    if (this.#loaded[language]) return;
    const { default: messages } = (await importSection(this.#name, language)) as { default: Messages };
    this.#loaded = { ...this.#loaded, [language]: messages };
  }

  /** Its messages in a language that may not be the reader's, once they have been loaded. */
  in(language: InterfaceLanguage): Messages | undefined {
    return this.#loaded[language];
  }

  /** Some of its messages. They follow the chosen language, and can be read once `loadMessages` has finished. */
  group<Name extends keyof Messages>(name: Name): Messages[Name] {
    const current = (): object => {
      // A section that arrived during a change of language has only the old one, until the next load.
      const messages = this.#loaded[preferences.language] ?? Object.values(this.#loaded)[0];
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

/** Once built, it is found by its address, so that no script has to list every section in every language. */
function importSection(name: string, language: InterfaceLanguage): Promise<unknown> | undefined {
  if (import.meta.env.PROD) return import(/* @vite-ignore */ addressOfSection(name, language));
  const sources = import.meta.glob('../../../shared/src/generated/*.*.ts');
  return sources[`../../../shared/src/generated/${name}.${language}.ts`]?.();
}

export function addressOfSection(name: string, language = preferences.language): string {
  return import.meta.url.replace(/[^/]*$/, `${name}.${language}.js`);
}

/** Fetches the messages of all the code that has been loaded. */
export async function loadMessages(language = preferences.language): Promise<void> {
  await Promise.all(sections.map((section) => section.load(language)));
}
