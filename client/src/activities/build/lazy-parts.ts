import { lazy } from '../../ui/lazy';

// The builder can be used before these have come, so it opens without them.

export const loadFlaws = lazy(() => import('./Flaws.svelte'));
export const loadMisspeltNote = lazy(() => import('./MisspeltNote.svelte'));
export const loadNumbers = lazy(() => import('./DraftNumbers.svelte'));
export const loadSaveButton = lazy(() => import('../../desk/SaveButton.svelte'));
