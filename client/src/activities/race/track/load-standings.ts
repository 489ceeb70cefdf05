import { lazy } from '../../../ui/lazy';

/** Apart from the track, since someone who races alone, or in a class, sees none. */
export const loadStandings = lazy(() => import('./LiveStandings.svelte'));
