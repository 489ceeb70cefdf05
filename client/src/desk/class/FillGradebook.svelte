<script lang="ts">
  import { sittingHeadings } from '@gridhall/shared/desk/headings';
  import { pairPeople } from '@gridhall/shared/desk/matching';
  import { personIn } from '@gridhall/shared/desk/people-table';
  import { readSchoolFile, withMarks } from '@gridhall/shared/desk/school-file';
  import { download } from '../../device/download';
  import { listed } from '../../i18n/formats';
  import { deskText } from '../../i18n/generated/desk';
  import { gradeText } from '../../i18n/generated/deskRefusals';
  import TextSource from '../../lists/TextSource.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { ClassProps } from './open-class.svelte';

  /** Adds marks to the school's own exported gradebook. Nothing of that file is stored. */
  const { record, onclose }: ClassProps & { onclose: () => void } = $props();
  const t = $derived(deskText.fill);
  const { sittings, pupils } = $derived(record);
  let text = $state('');
  let paired = $state<Record<number, string>>({});
  const ticks = $state<Record<string, boolean>>({});
  const file = $derived(text.trim() === '' ? null : readSchoolFile(text));
  const people = $derived.by(() => {
    if (!file?.ok) return [];
    const { rows, header, roles } = file.value;
    return rows.flatMap((cells, row) => {
      const person = row > header && personIn(cells, roles);
      return person ? { ...person, row } : [];
    });
  });
  const guesses = $derived(pairPeople(people, pupils));
  const matches = $derived(people.map(({ row }, index) => paired[row] ?? guesses[index]?.id ?? ''));
  const missing = $derived(pupils.filter(({ id }) => !matches.includes(id)));
  const headings = $derived(
    sittingHeadings(sittings, gradeText.kinds.homework, new Date().getTimezoneOffset()),
  );
  const chosen = $derived([...sittings.entries()].filter(([, { id, isOpen }]) => ticks[id] ?? !isOpen));

  function save(): void {
    if (!file?.ok) return;
    const columns = chosen.map(([column]) => ({
      heading: headings[column] ?? '',
      marks: new Map(
        people.flatMap(({ row }, index) => {
          const percent = pupils.find(({ id }) => id === matches[index])?.grades[column]?.percent ?? null;
          return percent === null ? [] : [[row, percent] as const];
        }),
      ),
    }));
    download(new Blob([withMarks(file.value, columns)]), `${record.name} - ${gradeText.marks}`, 'csv');
  }
</script>

<Dialog title={deskText.class.fill} wide {onclose}>
  <TextSource
    label={t.box}
    placeholder={t.placeholder}
    kinds={t.kinds}
    {text}
    rows={2}
    onchange={(fresh) => ([text, paired] = [fresh, {}])}
  />
  {#if file?.ok === false}<p class="note problem" role="alert">{t.refusals[file.refusal.code]}</p>{/if}
  {#if file?.ok}
    <p role="status"><b>{t.matched({ matched: matches.filter(Boolean).length, rows: people.length })}</b></p>
    {#each people as { row, name, schoolId, email }, index (row)}
      {#if !guesses[index]}
        <label class="labelled">
          {t.whoIs({ name })} <span class="hint">{schoolId || email}</span>
          <select class="field" bind:value={() => matches[index], (id) => (paired[row] = id ?? '')}>
            <option value="">{t.nobody}</option>
            {#each pupils.filter(({ id }) => id === matches[index] || !matches.includes(id)) as pupil (pupil.id)}<option
                value={pupil.id}
              >
                {pupil.label}
              </option>{/each}
          </select>
        </label>
      {/if}
    {/each}
    {#if missing.length > 0}<p class="note">
        {t.missing({ names: listed(missing.map(({ label }) => label)) })}
      </p>{/if}
    <fieldset>
      <legend>{t.which}</legend>
      {#each sittings as { id, isOpen }, column (id)}
        <label class="check">
          <input type="checkbox" bind:checked={() => ticks[id] ?? !isOpen, (tick) => (ticks[id] = tick)} />
          <span>
            <bdi>{headings[column]}</bdi>
            {#if isOpen}<span class="hint">{t.stillOpen}</span>{/if}
          </span>
        </label>
      {/each}
    </fieldset>
    <p class="hint">{t.importing}</p>
  {/if}
  {#snippet footer()}<button
      class="button primary"
      disabled={!file?.ok || chosen.length === 0}
      onclick={save}
    >
      {t.save}
    </button>{/snippet}
</Dialog>

<style>
  fieldset {
    flex: none;
  }
</style>
