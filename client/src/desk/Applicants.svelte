<script lang="ts">
  import { findPerson, mayBe } from '@gridhall/shared/desk/matching';
  import type { Applicant, Waiting } from '@gridhall/shared/desk/views';
  import { onMount } from 'svelte';
  import { applicantText as t } from '../i18n/generated/deskRefusals';
  import { keepAsking } from './keep-asking';
  import { askDesk, orWarn } from './requests';

  const REFRESH_MS = 2000;
  /** With more than this, the class's code may have got out. */
  const MOST_EXPECTED = 10;

  /** Those with no card who wait to be let into a class, each matched to the roster by name. */
  const { classId, onadmit }: { classId: string; onadmit?: () => void } = $props();
  let waiting = $state.raw<Waiting>({ applicants: [], pupils: [] });
  const chosen = $state<Record<string, string>>({});
  /** Empty for a new pupil, and null while the teacher has yet to say. */
  const pupilFor = (applicant: Applicant): string | null =>
    chosen[applicant.id] ??
    findPerson(applicant, waiting.pupils)?.id ??
    (waiting.pupils.some((pupil) => mayBe(applicant.name, pupil)) ? null : '');
  /** Only they can be let in all at once, since nobody's marks are at stake. */
  const newcomers = $derived(waiting.applicants.filter((applicant) => pupilFor(applicant) === ''));

  async function refresh(): Promise<void> {
    const answer = await askDesk('waiting', { classId });
    if (answer.ok) waiting = answer.value;
  }

  onMount(() => {
    void refresh();
    return keepAsking(REFRESH_MS, refresh);
  });

  async function admit(applicants: readonly Applicant[]): Promise<void> {
    for (const request of applicants.map((one) => ({
      classId,
      applicant: one.id,
      pupil: pupilFor(one) || null,
    })))
      await orWarn(askDesk('admit', request));
    await refresh();
    onadmit?.();
  }

  async function turnAway(applicant: string | null): Promise<void> {
    await orWarn(askDesk('turn-away', { classId, applicant }));
    await refresh();
  }
</script>

{#if waiting.applicants.length > 0}
  <section class="card stack" aria-label={t.title}>
    <h2>{t.title}</h2>
    <p class="hint">{t.about}</p>
    <ul class="stack">
      {#each waiting.applicants as applicant (applicant.id)}
        {const { id, name, number } = $derived(applicant)}
        <li class="row wrap">
          <p class="grow"><b>{number}</b> <bdi>{name}</bdi></p>
          <select
            class="field"
            aria-label={t.who({ name })}
            bind:value={() => pupilFor(applicant), (pupil) => (chosen[id] = pupil ?? '')}
          >
            {#if pupilFor(applicant) === null}<option value={null}>{t.choose}</option>{/if}
            <option value="">{t.newPupil}</option>
            {#each waiting.pupils as pupil (pupil.id)}<option value={pupil.id}>{pupil.label}</option>{/each}
          </select>
          <button
            class="button small primary"
            disabled={pupilFor(applicant) === null}
            aria-label={t.admitNamed({ name })}
            onclick={() => admit([applicant])}
          >
            {t.admit}
          </button>
          <button class="button small" aria-label={t.refuseNamed({ name })} onclick={() => turnAway(id)}>
            {t.refuse}
          </button>
        </li>
      {/each}
    </ul>
    {#if newcomers.length > 1}<button class="button small" onclick={() => admit(newcomers)}>
        {t.admitAll({ pupils: newcomers.length })}
      </button>{/if}
    {#if waiting.applicants.length > MOST_EXPECTED}<button
        class="button small"
        onclick={() => turnAway(null)}
      >
        {t.refuseAll}
      </button>{/if}
  </section>
{/if}

<style>
  section {
    padding: 0.75rem;
    border-color: var(--gold);
  }

  h2 {
    font-size: 1rem;
  }

  li p {
    flex-basis: 8rem;
    overflow-wrap: anywhere;
  }

  select {
    width: auto;
    max-width: 100%;
    min-height: 2.25rem;
    padding-block: 0;
  }
</style>
