import type { SoloResult } from '@gridhall/shared/activities/solo-rules';
import { shareText as t } from '../i18n/generated/share';
import { minutesAndSeconds } from '../room/table-clock.svelte';

export function sayScore({ score, outOf }: Pick<SoloResult, 'score' | 'outOf'>): string {
  return outOf === null ? t.points({ score }) : t.outOf({ score, outOf });
}

/** What parts two equal scores. */
export function sayManner({ seconds, hints, tries }: SoloResult, countsTries: boolean): string {
  return [
    ...(countsTries && tries.length > 0 ? [t.tries({ tries: tries.length })] : []),
    ...(seconds === null ? [] : [minutesAndSeconds(seconds)]),
    ...(hints > 0 ? [t.hints({ hints })] : []),
  ].join(' · ');
}
