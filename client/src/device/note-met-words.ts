import { withWordsMet, type WordsMet } from '@gridhall/shared/themes/met';
import { metWords } from './met-words';
import { deviceStorage } from './storage';

/** `occasion` names a round, so that its results count once however often they are shown. */
export function noteMetWords({ key, places }: WordsMet, occasion?: string): void {
  if (occasion !== undefined && deviceStorage.get('met-in') === occasion) return;
  deviceStorage.set('met', withWordsMet(metWords(), key, places));
  if (occasion !== undefined) deviceStorage.set('met-in', occasion);
}
