<script lang="ts">
  import { meanOf } from '@gridhall/shared/desk/headings';
  import { deskText } from '../../i18n/generated/desk';
  import { gradeText } from '../../i18n/generated/deskRefusals';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import { sayShortDate } from '../days';
  import { bandOf, sayGrade } from '../grades';
  import type { ClassProps } from './open-class.svelte';

  /** A year's marks would be thousands of buttons. */
  const LATEST = 12;

  const { open, record, onpupil }: ClassProps & { onpupil: (id: string) => void } = $props();
  const t = $derived(deskText.marks);
  let showsAll = $state(false);
  const columns = $derived([...record.sittings.entries()].slice(showsAll ? 0 : -LATEST));
  let chosen = $state.raw<{ sitting: string; pupil?: string } | null>(null);
  const column = $derived(record.sittings.findIndex(({ id }) => id === chosen?.sitting));
  const sitting = $derived(record.sittings[column]);
  const pupil = $derived(record.pupils.find(({ id }) => id === chosen?.pupil));
  const grade = $derived(pupil?.grades[column]);
  const sayMean = (percent: number | null): string =>
    percent === null ? '–' : gradeText.percent({ percent });
</script>

{#if record.sittings.length > columns.length}
  <div>
    <button class="button small" onclick={() => (showsAll = true)}>
      {t.showEarlier({ sittings: record.sittings.length - columns.length })}
    </button>
  </div>
{/if}
<div class="data-table">
  <table aria-label={deskText.class.tabs.marks}>
    <thead>
      <tr>
        <th scope="col" class="name">{t.pupil}</th>
        {#each columns as [, { id, title, setAt, kind }] (id)}
          <th scope="col">
            <button onclick={() => (chosen = { sitting: id })}>
              <b class="clip"><bdi>{title}</bdi></b>{sayShortDate(setAt)} · {gradeText.kinds[kind]}
            </button>
          </th>
        {/each}
        <th scope="col">{t.mean}</th>
        <th scope="col">{t.wordsKnown}</th>
      </tr>
    </thead>
    <tbody>
      {#each record.pupils as { id, label, support, grades, wordsKnown, wordsMet } (id)}
        <tr>
          <th scope="row" class="name">
            <button onclick={() => onpupil(id)}>
              <bdi>{label}</bdi>{#if support.length > 0}<span class="hint">&nbsp;· {t.supported}</span>{/if}
            </button>
          </th>
          {#each columns as [index, one] (one.id)}
            {const own = $derived(grades[index])}
            <td>
              {#if own}
                <button
                  class="grade {bandOf(own.percent)}"
                  data-grade
                  onclick={() => (chosen = { sitting: one.id, pupil: id })}
                >
                  {sayGrade(one, own)}{'played' in own ? '*' : ''}
                </button>
              {/if}
            </td>
          {/each}
          <td>{sayMean(meanOf(grades))}</td>
          <td>
            {wordsMet > 0 ? gradeText.known({ known: wordsKnown, met: wordsMet }) : '–'}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<p class="hint">{record.sittings.length === 0 ? t.none : t.rule}</p>

{#if sitting && pupil && grade}
  <LazyDialog
    load={() => import('./MarkDialog.svelte')}
    props={{ open, sitting, pupil, grade, onclose: () => (chosen = null) }}
  />
{:else if sitting}
  <LazyDialog
    load={() => import('./SittingDialog.svelte')}
    props={{
      open,
      sitting,
      grades: record.pupils.flatMap(({ grades }) => grades[column] ?? []),
      onclose: () => (chosen = null),
    }}
  />
{/if}

<style>
  .data-table {
    max-height: 75dvh;
  }

  .data-table :is(th, td) {
    padding: 0.12rem;
    text-align: center;
    white-space: nowrap;
  }

  .data-table thead th {
    z-index: 1;
    padding-inline: 0.5rem;
  }

  .data-table .name {
    position: sticky;
    inset-inline-start: 0;
    min-width: 6rem;
    padding-inline: 0.6rem;
    text-align: start;
    white-space: normal;
  }

  .data-table thead .name {
    z-index: 2;
  }

  tbody .name {
    background: var(--card);
  }

  button {
    width: 100%;
    min-height: 2.25rem;
  }

  .name button {
    overflow-wrap: anywhere;
    text-align: start;
  }

  b {
    display: block;
    max-width: 10rem;
    margin-inline: auto;
  }
</style>
