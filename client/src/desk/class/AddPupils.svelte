<script lang="ts">
  import { MAX_PUPIL_NAME_LENGTH, MAX_PUPILS, MAX_SCHOOL_ID_LENGTH } from '@gridhall/shared/desk/limits';
  import { PERSON_ROLES, type PersonRole } from '@gridhall/shared/desk/people-headings';
  import { peopleRows, personIn, readPeopleTable } from '@gridhall/shared/desk/people-table';
  import { readRows } from '@gridhall/shared/formats/list/source-rows';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { Unsent } from '../../device/unsent.svelte';
  import { deskText } from '../../i18n/generated/desk';
  import TextSource from '../../lists/TextSource.svelte';
  import { sayReadingRefusal } from '../../lists/wording';
  import Dialog from '../../ui/Dialog.svelte';
  import { messages } from '../../ui/messages.svelte';
  import type { ClassProps } from './open-class.svelte';

  /** A school's gradebook has dozens, and the people are in the first few. */
  const MOST_COLUMNS = 8;
  const IDS: readonly PersonRole[] = ['schoolId', 'username', 'email'];

  const { open, onclose }: ClassProps & { onclose: () => void } = $props();
  const t = $derived(deskText.roster);
  const typed = untrack(() => new Unsent(`roster:${open.id}`, ''));
  const text = $derived(typed.value);
  // A name to a line has spaces in it, which part nothing.
  const source = $derived(readRows(text, /[,;\t|]/.test(text) ? undefined : 'none'));
  const rows = $derived(peopleRows(source.ok ? source.value.rows.map(({ fields }) => fields) : []));
  const table = $derived(readPeopleTable(rows));
  let roles = $derived(table.roles);
  let keepsIds = $state(false);
  let isSending = $state(false);
  const unticked = new SvelteSet<number>();
  const people = $derived(rows.map((cells, index) => (index > table.header ? personIn(cells, roles) : null)));
  const chosen = $derived(people.flatMap((person, index) => (person && !unticked.has(index) ? person : [])));
  const columns = $derived(
    [...roles.keys()].filter((column) => column < MOST_COLUMNS || table.roles[column] !== 'ignored'),
  );
  const tooLong = $derived(
    chosen.find(
      ({ name, ...ids }) =>
        name.length > MAX_PUPIL_NAME_LENGTH ||
        (keepsIds && Object.values(ids).some((id) => id.length > MAX_SCHOOL_ID_LENGTH)),
    ),
  );
  const problem = $derived.by(() => {
    if (!source.ok) return sayReadingRefusal(source.refusal);
    if (chosen.length > MAX_PUPILS) return t.tooMany({ max: MAX_PUPILS });
    return tooLong ? t.tooLong({ name: tooLong.name.slice(0, 30), max: MAX_PUPIL_NAME_LENGTH }) : '';
  });

  function onchange(fresh: string): void {
    typed.value = fresh;
    unticked.clear();
  }

  function setRole(column: number, role: PersonRole): void {
    roles = roles.map((old, index) => (index === column ? role : old === role ? 'ignored' : old));
  }

  async function add(): Promise<void> {
    isSending = true;
    const pupils = chosen.map((person) => (keepsIds ? person : { name: person.name }));
    const answer = await open.change('add-pupils', { pupils });
    isSending = false;
    if (!answer) return;
    messages.say(t.added({ added: answer.added, known: pupils.length - answer.added }));
    typed.clear();
    onclose();
  }
</script>

<Dialog title={deskText.class.addPupils} wide {onclose}>
  <TextSource label={t.box} placeholder={t.placeholder} kinds={t.kinds} {text} rows={4} {onchange} />
  {#if roles.some((role) => IDS.includes(role))}
    <label class="check">
      <input type="checkbox" bind:checked={keepsIds} /><span>
        {t.keepIds} <span class="hint">{t.keepIdsHint}</span>
      </span>
    </label>
  {/if}
  {#if problem}<p class="note problem" role="alert">{problem}</p>{/if}
  {#if rows.length > 0}
    <div class="data-table">
      <table aria-label={deskText.class.tabs.pupils}>
        <thead>
          <tr>
            <th scope="col">{t.asAdded}</th>
            {#each columns as column (column)}
              <th>
                <select
                  class="field"
                  aria-label={t.roleOf({ number: column + 1 })}
                  bind:value={() => roles[column] ?? 'ignored', (role) => setRole(column, role)}
                >
                  {#each PERSON_ROLES as role (role)}<option value={role}>{t.roles[role]}</option>{/each}
                </select>
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each rows.slice(0, MAX_PUPILS + MOST_COLUMNS) as cells, index (index)}
            {const person = $derived(people[index])}
            <tr>
              <th scope="row">
                {#if person}
                  <label class="check">
                    <input
                      type="checkbox"
                      checked={!unticked.has(index)}
                      onchange={() => unticked.delete(index) || unticked.add(index)}
                    /><bdi>{person.name}</bdi>
                  </label>
                {:else}<span class="hint">{t.leftOut}</span>{/if}
              </th>
              {#each columns as column (column)}<td class="hint"><bdi>{cells[column]}</bdi></td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {/if}
  {#snippet footer()}
    <button
      class="button primary"
      disabled={chosen.length === 0 || problem !== '' || isSending}
      onclick={add}
    >
      {t.add({ pupils: chosen.length })}
    </button>
  {/snippet}
</Dialog>

<style>
  .data-table {
    flex: none;
  }

  tbody {
    white-space: nowrap;
  }

  select {
    min-width: 8rem;
    min-height: 2.25rem;
    padding-block: 0;
  }
</style>
