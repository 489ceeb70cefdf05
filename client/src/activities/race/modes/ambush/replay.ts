import { BEAT_BY_BEAT, beatAt, revealOf } from '@gridhall/shared/activities/race/modes/ambush/reveal';
import { listed } from '../../../../i18n/formats';
import { resultsText } from '../../../../i18n/generated/raceLobby';
import type { Character } from '../../../../room/cast';
import type { ReplayScreen } from '../replay';
import Marks from './RevealMarks.svelte';

export const ambushReplay: ReplayScreen = {
  ...BEAT_BY_BEAT,
  Marks,
  caption({ record, moment, cast }) {
    const { step, sprung } = beatAt(record, moment);
    const springs = revealOf(record).springs.slice(0, sprung);
    const last = springs.at(-1);
    if (record.runs.every(({ route }) => route.length < step)) return resultsText.reveal.allShown;
    if (!last || last.step < step - 1) return '';
    const sharers = springs.filter((one) => one.step === last.step && one.cell === last.cell);
    const victims = sharers.map(({ victim }) => cast(victim));
    const hiders = [...new Set(sharers.flatMap(({ hiders }) => hiders))].map(cast);
    const namesOf = (people: Character[]): string => listed(people.map(({ short }) => short));
    const isMine = (people: Character[]): boolean => people.some(({ isMe }) => isMe);
    const t = resultsText.reveal;
    if (isMine(victims)) return t.slipped({ names: namesOf(hiders.filter(({ isMe }) => !isMe)) });
    if (isMine(hiders)) return t.caught({ names: namesOf(victims) });
    return t.sprung({ victims: namesOf(victims), hiders: namesOf(hiders), people: hiders.length });
  },
};
