import type { ActivityName } from '@gridhall/shared/activities/catalog';
import { loadMessages } from '../../i18n/sections.svelte';
import type { CupCard } from '../card';
import { ACTIVITY_NAMES, cardOf } from '../cards';

export type CupCards = Partial<Record<ActivityName, CupCard>>;

/** Every game's part in the cup's screens. */
export async function loadCupCards(): Promise<CupCards> {
  const cards = await Promise.all(
    ACTIVITY_NAMES.map(async (name) => [name, (await cardOf(name).cup?.())?.default] as const),
  );
  await loadMessages();
  return Object.fromEntries(cards);
}
