import { crosswordCup as t } from '../../i18n/generated/cup';
import type { CupCard } from '../card';
import { FINDING_AWARDS } from '../word-games/awards';
import Rule from './CupRule.svelte';

export default {
  forms: { crossword: () => ({ picture: 'puzzle', name: t.name, rule: t.rule }) },
  Rule,
  hasWords: true,
  awards: FINDING_AWARDS,
} satisfies CupCard;
