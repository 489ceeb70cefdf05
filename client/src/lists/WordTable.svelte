<script lang="ts">
  import { COLUMN_ROLES, type ColumnRole } from '@gridhall/shared/formats/list/table';
  import { MAX_LABEL_LENGTH } from '@gridhall/shared/wordsearch/limits';
  import { listText as t } from '../i18n/generated/lists';
  import { isForInputMethod } from '../ui/input-method';
  import type { ListEditor } from './list-editor.svelte';
  import { cellKey, type CellOutcome } from './outcome';
  import { withCell, withRole, type EditableRow, type EditableTable } from './table-edits';
  import { spellingAsTyped } from './typed-letters';
  import { sayReadingRefusal } from './wording';

  const { editor, table }: { editor: ListEditor; table: EditableTable } = $props();
  const ROWS_AT_A_TIME = 100;
  let limit = $state(ROWS_AT_A_TIME);
  const { roles } = $derived(table);
  const rows = $derived(table.rows.length > limit + 1 ? table.rows.slice(0, limit) : table.rows);

  /** With no letters, the label decides again. */
  function setLetters(row: EditableRow, column: number, box: HTMLInputElement): void {
    const spelling = box.value.trim() === '' ? undefined : spellingAsTyped(box.value, editor.lettering);
    editor.setRows([withCell(row, column, row.cells[column] ?? '', spelling)]);
    box.value = editor.outcome.cells.get(cellKey(row, column))?.letters ?? '';
  }

  function say(remark: NonNullable<CellOutcome['remark']>): string {
    return typeof remark === 'string' ? t.remarks[remark] : sayReadingRefusal(remark);
  }

  /** Enter goes down the column, as in a spreadsheet. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key !== 'Enter' || isForInputMethod(event)) return;
    const cell = event.currentTarget.closest('td');
    cell?.parentElement?.nextElementSibling?.children[cell.cellIndex]?.querySelector('input')?.focus();
  }
</script>

<div class="data-table">
  <table aria-label={t.table}>
    <thead>
      <tr>
        <th class="tick"><span class="for-readers">{t.used}</span></th>
        {#each roles as role, column (column)}
          <th class={role}>
            <select
              class="field"
              aria-label={t.roleOf({ number: column + 1 })}
              value={role}
              onchange={({ currentTarget }) =>
                editor.setRoles(withRole(roles, column, currentTarget.value as ColumnRole))}
            >
              {#each COLUMN_ROLES as option (option)}<option value={option}>{t.roles[option]}</option>{/each}
            </select>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (row.id)}
        {const isUsed = $derived(row.role === 'word')}
        <tr class={{ aside: !isUsed }}>
          <td class="tick">
            {#if row.cells.length > 0}
              <label class="check">
                <input
                  type="checkbox"
                  aria-label={t.useRow({
                    text: row.cells[roles.indexOf('word')] || (row.cells.find(Boolean) ?? ''),
                  })}
                  checked={isUsed}
                  onchange={() => editor.setRows([{ ...row, role: isUsed ? 'note' : 'word' }])}
                />
              </label>
            {/if}
          </td>
          {#each roles as role, column (column)}
            {const outcome = $derived(isUsed ? editor.outcome.cells.get(cellKey(row, column)) : undefined)}
            <td class={role}>
              <div class="cell">
                <input
                  dir="auto"
                  autocapitalize="off"
                  autocomplete="off"
                  enterkeyhint="next"
                  aria-label={t.cell({ role: t.roles[role], row: index + 1 })}
                  placeholder={row.cells.length === 0 && column === roles.indexOf('word') ? t.addWord : ''}
                  value={row.cells[column] ?? ''}
                  oninput={({ currentTarget }) =>
                    editor.setRows([withCell(row, column, currentTarget.value)])}
                  {onkeydown}
                />
                {#if outcome}
                  <input
                    class="letters"
                    dir="auto"
                    autocapitalize="characters"
                    autocomplete="off"
                    spellcheck="false"
                    maxlength={MAX_LABEL_LENGTH}
                    aria-label={t.lettersOf({ row: index + 1 })}
                    value={outcome.letters}
                    onchange={({ currentTarget }) => setLetters(row, column, currentTarget)}
                  />
                {:else if column === 0 && !isUsed && row.role !== 'note' && row.role !== 'word'}
                  <span class="hint">{t.rowRoles[row.role]}</span>
                {/if}
              </div>
              {#if outcome?.remark}<p class="remark">{say(outcome.remark)}</p>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if rows !== table.rows}
  <button class="button small" onclick={() => (limit += ROWS_AT_A_TIME)}>
    {t.more({ rows: table.rows.length - 1 - limit })}
  </button>
{/if}

<style>
  .data-table {
    position: relative;
  }

  .data-table :is(th, td) {
    padding: 0.2rem 0.25rem;
    vertical-align: top;
  }

  tr + tr {
    border-top: 1px solid var(--line);
  }

  .data-table .tick {
    width: 2.25rem;
    padding-inline: 0.5rem 0;
  }

  .word,
  .clue {
    min-width: 6.5rem;
  }

  .ignored {
    width: 7.5rem;
    min-width: 7.5rem;
  }

  select {
    min-height: 2.25rem;
    padding: 0.2rem 0.4rem;
    font-weight: 500;
  }

  .cell {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .cell input {
    flex: 1 1 8rem;
    width: 0;
    min-height: 2.25rem;
    padding: 0 0.4rem;
    border: 1px solid transparent;
    border-radius: 0.4rem;
    background: none;
    font-size: 1rem;
    text-overflow: ellipsis;
    outline-offset: -2px;
  }

  .cell input:hover,
  .cell input[placeholder]:not([placeholder='']) {
    border-color: var(--edge);
  }

  .cell .letters {
    min-height: 1.75rem;
    background: var(--action-soft);
    color: var(--action);
    font-size: 0.875rem;
    font-weight: 500;
    letter-spacing: 0.06em;
  }

  /* Below 16 px, a phone zooms the page. */
  .cell .letters:focus {
    font-size: 1rem;
  }

  .aside input,
  .ignored input {
    color: var(--muted);
  }

  .cell .hint {
    padding-inline: 0.4rem;
    font-style: italic;
  }

  .remark {
    padding: 0.1rem 0.4rem;
    color: var(--gold-ink);
    font-size: 0.8125rem;
    line-height: 1.25;
  }
</style>
