import { lazy } from '../../ui/lazy';

// Most puzzles need neither, so the builder opens without them.

export const loadFlaws = lazy(() => import('./Flaws.svelte'));
export const loadMisspeltNote = lazy(() => import('./MisspeltNote.svelte'));
