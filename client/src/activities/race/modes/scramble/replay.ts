import { BY_THE_CLOCK } from '@gridhall/shared/activities/race/modes/scramble/replay';
import type { ReplayScreen } from '../replay';
import Marks from './SlipMarks.svelte';

export const scrambleReplay: ReplayScreen = { ...BY_THE_CLOCK, Marks };
