<script lang="ts">
  import type { OwnProgress } from '@gridhall/shared/desk/views';
  import { sayDate } from '../../i18n/formats';
  import { doorText as t } from '../../i18n/generated/classDoor';
  import AskingButton from '../../ui/AskingButton.svelte';
  import { isOpenFor } from '../grades';
  import Progress from '../Progress.svelte';

  const {
    page,
    onenter,
    onpractise,
    onleave,
  }: { page: OwnProgress; onenter: (code: string) => void; onpractise: () => void; onleave: () => void } =
    $props();
  /** The lesson first, and then homework as it falls due. */
  const toDo = $derived(
    page.sittings
      .filter((sitting) => isOpenFor(sitting, sitting.grade) && !sitting.grade.isFinished)
      .sort((one, other) => (one.dueAt ?? 0) - (other.dueAt ?? 0)),
  );
</script>

<div>
  <p class="hint"><bdi>{page.className}</bdi></p>
  <h1><bdi>{page.name}</bdi></h1>
</div>
{#each toDo as { id, code, title, dueAt, grade }, index (id)}
  <section class="card stack" aria-label={title}>
    <p class="hint">
      {dueAt === null ? t.lessonOn : t.due({ date: sayDate(Math.max(dueAt, grade.until ?? 0)) })}
    </p>
    <h2><bdi>{title}</bdi></h2>
    <button class={['button large', { primary: index === 0 }]} onclick={() => onenter(code ?? '')}>
      {dueAt === null ? t.join : grade.hasBegun ? t.carryOn : t.start}
    </button>
  </section>
{:else}
  <p class="note">{t.nothingToDo}</p>
{/each}
<Progress {...page} sittings={page.sittings.filter((sitting) => !toDo.includes(sitting))} />
{#if page.wordsAsked > 0}
  <button class={['button large', { primary: toDo.length === 0 }]} onclick={onpractise}>{t.practise}</button>
{/if}
<AskingButton class="button" ask={t.leaving} loss={() => t.leavingLoss} onact={onleave}>
  {t.leave}
</AskingButton>

<style>
  section {
    gap: 0.4rem;
    padding: 1rem;
    overflow-wrap: anywhere;
  }
</style>
