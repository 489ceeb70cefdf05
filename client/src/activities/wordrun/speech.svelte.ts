import type { WordView } from '@gridhall/shared/activities/wordrun/view-types';
import { withoutAnnotations } from '@gridhall/shared/letters/annotations';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { preferences } from '../../device/preferences.svelte';

const speech = window.speechSynthesis as SpeechSynthesis | undefined;

const CANTONESE = /^zh[-_](HK|MO)/i;

/** A browser lists its voices a moment after it is first asked. */
const followVoices = createSubscriber((update) =>
  speech?.addEventListener ? on(speech, 'voiceschanged', update) : undefined,
);

/** Only one on the device itself, so that no word is sent to anyone's servers. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  followVoices();
  const tags = language === 'no' ? ['no', 'nb'] : [language];
  return speech
    ?.getVoices()
    .find(
      ({ lang, localService }) =>
        localService && !CANTONESE.test(lang) && tags.includes(lang.toLowerCase().split(/[-_]/)[0] ?? ''),
    );
}

export function speak({ label, language }: WordView): void {
  const voice = voiceFor(language);
  if (!voice || !preferences.speech) return;
  speech?.cancel();
  speech?.speak(
    Object.assign(new SpeechSynthesisUtterance(withoutAnnotations(label)), { voice, lang: voice.lang }),
  );
}
