<script lang="ts">
  import { type ListLayout, type ListReading } from '@gridhall/shared/formats/list/reading';
  import { listText as t } from '../i18n/generated/lists';
  import SeparatorSelect from '../lists/SeparatorSelect.svelte';

  /** Every guess about a list, to be overruled. `reading` is null when the choices made leave no words. */
  interface Props {
    reading: ListReading | null;
    choices: Partial<ListLayout>;
    onchange: (choices: Partial<ListLayout>) => void;
  }

  const { reading, choices, onchange }: Props = $props();
  const shown = $derived({ ...choices, ...reading?.choices });
  const columns = $derived(
    (reading?.columns ?? []).map(({ name, sample }, column) =>
      t.column({ number: column + 1, sample: name || (sample[0] ?? '') }),
    ),
  );

  function chooseWordColumn(value: string): void {
    // The clues' column is guessed afresh, since it may be the one just taken.
    const { clueColumn, ...kept } = choices;
    const wordColumn = value === 'all' ? value : Number(value);
    onchange({ ...kept, wordColumn, ...(clueColumn === null && { clueColumn }) });
  }
</script>

<div class="switches">
  <!-- Another separator makes other columns, so the other choices start again. -->
  <SeparatorSelect value={shown.separator} onchange={(separator) => onchange({ separator })} />
  {#if columns.length > 1}
    <label class="labelled">
      {t.wordColumn}
      <select
        class="field"
        value={String(shown.wordColumn)}
        onchange={({ currentTarget }) => chooseWordColumn(currentTarget.value)}
      >
        <option value="all">{t.everyColumn}</option>
        {#each columns as name, column (column)}<option value={String(column)}>{name}</option>{/each}
      </select>
    </label>
    {#if shown.wordColumn !== 'all'}
      <label class="labelled">
        {t.clueColumn}
        <select
          class="field"
          value={String(shown.clueColumn ?? '')}
          onchange={({ currentTarget: { value } }) =>
            onchange({ ...choices, clueColumn: value === '' ? null : Number(value) })}
        >
          <option value="">{t.noClues}</option>
          {#each columns as name, column (column)}
            {#if column !== shown.wordColumn}<option value={String(column)}>{name}</option>{/if}
          {/each}
        </select>
      </label>
    {/if}
  {/if}
</div>
<div class="row wrap checks">
  <label class="check">
    <input
      type="checkbox"
      checked={shown.title}
      onchange={() => onchange({ ...choices, title: !shown.title })}
    />{t.hasTitle}
  </label>
  <label class="check">
    <input
      type="checkbox"
      checked={shown.header}
      onchange={() => onchange({ ...choices, header: !shown.header })}
    />{t.hasHeader}
  </label>
</div>

<style>
  .switches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
    gap: 0.5rem;
  }

  .checks {
    gap: 0 1.25rem;
    font-size: 0.9375rem;
  }
</style>
