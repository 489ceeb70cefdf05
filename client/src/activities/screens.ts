import type { ActivityName, Catalog } from '@gridhall/shared/activities/catalog';
import { isUnderWay } from '@gridhall/shared/activities/race/under-way';
import { isShowing, type View } from '@gridhall/shared/room/view';
import type { LucideIcon } from '@lucide/svelte';
import Gem from '@lucide/svelte/icons/gem';
import Paintbrush from '@lucide/svelte/icons/paintbrush';
import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
import Presentation from '@lucide/svelte/icons/presentation';
import Search from '@lucide/svelte/icons/search';
import { preferences } from '../device/preferences.svelte';
import type { RoomState } from '../room/room-state.svelte';
import type { Load } from '../ui/lazy';

interface Screen {
  readonly icon: LucideIcon;
  readonly colour: string;
  readonly load: Load<{ room: RoomState }>;
}

/** What a room of friends can turn to. */
export type PastimeName = Exclude<ActivityName, 'class'>;

/** In the order of the home page. `setup` is what one click starts. */
const PASTIMES: { readonly [Name in PastimeName]: Screen & { setup(): Catalog[Name]['setup'] } } = {
  build: {
    icon: PencilRuler,
    colour: 'var(--blue)',
    setup: () => ({ language: preferences.language }),
    load: () => import('./build/Builder.svelte'),
  },
  hunt: {
    icon: Search,
    colour: 'var(--green)',
    setup: () => ({ source: { kind: 'theme', language: preferences.language } }),
    load: () => import('./hunt/Hunt.svelte'),
  },
  race: { icon: Gem, colour: 'var(--orange)', setup: () => ({}), load: () => import('./race/Race.svelte') },
  design: {
    icon: Paintbrush,
    colour: 'var(--violet)',
    setup: () => ({}),
    load: () => import('./design/Designer.svelte'),
  },
};

const CLASS: Screen = {
  icon: Presentation,
  colour: 'var(--magenta)',
  load: () => import('../classroom/Hall.svelte'),
};

/** Each activity's card and screen. */
export const SCREENS = { ...PASTIMES, class: CLASS };
export const SCREEN_NAMES = Object.keys(PASTIMES) as PastimeName[];

/** What turning to another activity would cut short: a round in play, the rest of a series, or nothing. */
export function stakeIn(view: View): 'round' | 'series' | null {
  if (isShowing(view, 'hunt')) return view.table.view.phase === 'hunting' ? 'round' : null;
  if (!isShowing(view, 'race') || !isUnderWay(view.table.view)) return null;
  return view.table.view.phase === 'racing' ? 'round' : 'series';
}
