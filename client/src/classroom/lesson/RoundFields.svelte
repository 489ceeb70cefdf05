<script lang="ts">
  import type { GameRound } from '@gridhall/shared/activities/lesson-rules';
  import type { ListedItem } from '@gridhall/shared/desk/views';
  import type { LessonRound } from '@gridhall/shared/room/class/lessons/lesson';
  import { lessonCardOf } from '../../activities/cards';
  import { askDesk, orWarn } from '../../desk/requests';
  import { lessonText } from '../../i18n/generated/frame';
  import { teachingText } from '../../i18n/generated/teaching';
  import LazyPart from '../../ui/LazyPart.svelte';
  import RoundChoice from './RoundChoice.svelte';

  const MINUTES = [1, 2, 3, 4, 5, 8, 10, 15, 20, 30];

  interface Props {
    round: LessonRound & GameRound;
    library: readonly ListedItem[];
    onchange: (round: LessonRound) => void;
  }

  /** Stands for the round's own copy, which may no longer be in the library. */
  const OWN = 'own';

  const { round, library, onchange }: Props = $props();
  const t = $derived(teachingText.lesson);
  const { fields, kind } = $derived(lessonCardOf(round));
  const usable = $derived(
    kind.swaps?.(round)
      ? []
      : library.filter((item) => item.kind !== 'lesson' && kind.takes?.includes(item.kind)),
  );
  const times = $derived([...new Set([...MINUTES, round.minutes ?? 1])].sort((one, other) => one - other));

  async function use(id: string): Promise<void> {
    if (id === OWN) return;
    const item = id === '' ? null : await orWarn(askDesk('read-item', { id }));
    const { material: _old, ...plain } = round;
    if (item !== undefined && item?.kind !== 'lesson')
      onchange({ ...plain, ...(item && { material: item }) } as LessonRound);
  }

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
  {#if round.material || usable.length > 0}
    {#key round.material}
      <RoundChoice
        label={t.material}
        value={round.material ? OWN : ''}
        options={[
          ['', t.noMaterial],
          ...(round.material ? [[OWN, `✓ ${round.material.title || t.untitled}`] as const] : []),
          ...usable.map(({ id, title }) => [id, title || t.untitled] as const),
        ]}
        onchange={use}
      />
    {/key}
  {/if}
  <label class="check">
    <input
      type="checkbox"
      checked={round.isForFun}
      onchange={() => onchange({ ...round, isForFun: !round.isForFun } as LessonRound)}
    />{t.forFun}
  </label>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
</style>
