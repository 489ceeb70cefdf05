<script lang="ts">
  import type { GameRound } from '@gridhall/shared/activities/lesson-rules';
  import type { LessonRound } from '@gridhall/shared/room/class/lessons/lesson';
  import { lessonCardOf } from '../../activities/cards';
  import { lessonText } from '../../i18n/generated/frame';
  import { teachingText } from '../../i18n/generated/teaching';
  import LazyPart from '../../ui/LazyPart.svelte';
  import RoundChoice from './RoundChoice.svelte';

  const MINUTES = [1, 2, 3, 4, 5, 8, 10, 15, 20, 30];

  const { round, onchange }: { round: LessonRound & GameRound; onchange: (round: LessonRound) => void } =
    $props();
  const { fields } = $derived(lessonCardOf(round));
  const times = $derived([...new Set([...MINUTES, round.minutes ?? 1])].sort((one, other) => one - other));

  function setTime(minutes: string): void {
    const timed = { ...round, minutes: Number(minutes) || null };
    onchange(timed);
  }
</script>

<div>
  {#if fields}{#key fields}<LazyPart load={fields} props={{ round, onchange }} />{/key}{/if}
  <RoundChoice
    label={teachingText.lesson.time}
    value={`${round.minutes ?? 0}`}
    options={[
      ...times.map((minutes) => [`${minutes}`, lessonText.minutes({ minutes })] as const),
      ['0', lessonText.untimed],
    ]}
    onchange={setTime}
  />
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
</style>
