import { raceCup as t } from '../../i18n/generated/cup';
import { lessonText } from '../../i18n/generated/frame';
import type { CupCard } from '../card';
import Rule from './CupRule.svelte';
import { modeOf, MODES } from './modes/mode-of';

export default {
  // A race's cup forms are named after its modes.
  forms: Object.fromEntries(
    MODES.map((mode) => [
      mode,
      () => ({ picture: modeOf({ mode }).picture, name: lessonText.raceModes[mode], rule: t.rules[mode] }),
    ]),
  ),
  Rule,
  awards: {
    sneakiest: (winner) => ({ picture: 'banana', title: t.sneakiest.title, text: t.sneakiest.text(winner) }),
    unluckiest: (winner) => ({ picture: 'bang', title: t.unluckiest.title, text: t.unluckiest.text(winner) }),
    magpie: (winner) => ({ picture: 'gem', title: t.magpie.title, text: t.magpie.text(winner) }),
  },
} satisfies CupCard;
