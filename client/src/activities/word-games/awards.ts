import { huntCup as t } from '../../i18n/generated/cup';
import type { CupCard } from '../card';

export const FINDING_AWARDS: CupCard['awards'] = {
  longest: (winner) => ({ picture: 'books', title: t.longest.title, text: t.longest.text(winner) }),
  quickest: (winner) => ({ picture: 'stopwatch', title: t.quickest.title, text: t.quickest.text(winner) }),
};
