<script lang="ts">
  import type { ClassRecord } from '@gridhall/shared/desk/views';
  import type { Lesson } from '@gridhall/shared/room/class/lessons/lesson';
  import { deskText } from '../../i18n/generated/desk';
  import { gradeText } from '../../i18n/generated/deskRefusals';
  import { bandOf } from '../grades';
  import { revisionOf, weakWords } from './weak-words';

  const { record, onlesson }: { record: ClassRecord; onlesson: (lesson: Lesson) => void } = $props();
  const t = $derived(deskText.words);
  const weak = $derived(weakWords(record.words));
  const ticks = $state<Record<string, boolean>>({});
  const isTicked = (label: string): boolean =>
    ticks[label] ?? weak.some(({ entry }) => entry.label === label);
  const ticked = $derived(record.words.filter(({ entry }) => isTicked(entry.label)));
</script>

{#if record.words.length === 0}
  <p class="hint">{t.none}</p>
{:else}
  <div class="data-table">
    <table aria-label={deskText.class.tabs.words}>
      <thead>
        <tr>
          <th scope="col">{t.word}</th><th scope="col">{t.clue}</th><th scope="col">{t.rightLast}</th><th
            scope="col"
          >
            {t.knownBy}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each record.words as { entry: { label, clue }, met, right, known } (label)}
          <tr>
            <th scope="row">
              <label class="check">
                <input
                  type="checkbox"
                  bind:checked={() => isTicked(label), (tick) => (ticks[label] = tick)}
                /><bdi>{label}</bdi>
              </label>
            </th>
            <td><bdi>{clue}</bdi></td>
            <td>
              <span class="grade {bandOf((100 * right) / met)}">
                {gradeText.known({ known: right, met })}
              </span>
            </td>
            <td>{gradeText.known({ known, met })}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="row wrap">
    <button class="button" disabled={ticked.length === 0} onclick={() => onlesson(revisionOf(ticked))}>
      {t.makeTicked({ words: ticked.length })}
    </button>
    <p class="hint grow">{t.rule}</p>
  </div>
{/if}

<style>
  .data-table {
    max-height: 60dvh;
  }

  p {
    flex-basis: 14rem;
  }
</style>
