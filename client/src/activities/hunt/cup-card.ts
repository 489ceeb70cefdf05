import { huntCup as t } from '../../i18n/generated/cup';
import type { CupCard } from '../card';
import { FINDING_AWARDS } from '../word-games/awards';
import Rule from './CupRule.svelte';

export default {
  forms: {
    grab: () => ({ picture: 'glass', ...t.grab }),
    sprint: () => ({ picture: 'stopwatch', ...t.sprint }),
    riddles: () => ({ picture: 'bulb', ...t.riddles }),
  },
  Rule,
  hasWords: true,
  awards: FINDING_AWARDS,
} satisfies CupCard;
