import { huntCup as t } from '../../i18n/generated/cup';
import type { CupCard } from '../card';
import Rule from './CupRule.svelte';

export default {
  forms: {
    grab: () => ({ picture: 'glass', ...t.grab }),
    sprint: () => ({ picture: 'stopwatch', ...t.sprint }),
    riddles: () => ({ picture: 'bulb', ...t.riddles }),
  },
  Rule,
  awards: {
    longest: (winner) => ({ picture: 'books', title: t.longest.title, text: t.longest.text(winner) }),
    quickest: (winner) => ({ picture: 'stopwatch', title: t.quickest.title, text: t.quickest.text(winner) }),
  },
} satisfies CupCard;
