<script lang="ts">
  import { untrack } from 'svelte';
  import { dayOf, endOfDay, WEEK_MS } from '../../desk/days';
  import { sayDate } from '../../i18n/formats';
  import { teachingText } from '../../i18n/generated/teaching';
  import { fetchAddress } from '../../room/invitation';
  import { BASE } from '../../router.svelte';
  import AskingButton from '../../ui/AskingButton.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Teacher } from '../teacher.svelte';

  const { teacher, onclose }: { teacher: Teacher; onclose: () => void } = $props();
  const t = $derived(teachingText.homework);
  const until = $derived(teacher.classroom.homeworkUntil);
  let day = $state(untrack(() => dayOf(until ?? teacher.now + WEEK_MS)));
  const { lastHomework } = $derived(teacher.view);
  const freshRounds = $derived(teacher.view.roundsForHome);
  const rounds = $derived(lastHomework?.rounds ?? freshRounds);
  const closing = $derived(endOfDay(day));
  const form = $props.id();

  function open(event: SubmitEvent): void {
    event.preventDefault();
    teacher.teach({ type: 'set-homework', until: closing });
  }
</script>

<Dialog title={t.title} {onclose}>
  {#if rounds > 0}<p>{t.about({ rounds })}</p>{/if}
  <p class={rounds > 0 ? 'hint' : 'note problem'}>{t.which}</p>
  <form id={form} onsubmit={open}>
    <label class="labelled">
      {t.until}<input class="field" type="date" required max="9999-12-31" bind:value={day} />
    </label>
  </form>
  {#if lastHomework}
    <p class={lastHomework.isOutdated ? 'note' : 'hint'}>
      {lastHomework.isOutdated ? t.outdated : t.carriesOn}
    </p>
    <AskingButton
      class="button"
      disabled={freshRounds === 0 || Number.isNaN(closing)}
      ask={t.afresh.ask}
      loss={() => t.afresh.loss}
      onact={() => teacher.teach({ type: 'set-homework', until: closing, afresh: true })}
    >
      {t.afresh.button}
    </AskingButton>
  {/if}
  {#if teacher.isRunning}<p class="note">{t.endsLesson}</p>{/if}
  {#await fetchAddress(BASE) then { base, audience }}
    {#if audience !== 'anyone'}<p class="note problem">{t.unreachable}</p>{/if}
    {#if until !== null}
      <p role="status">{(until > teacher.now ? t.openUntil : t.closedOn)({ date: sayDate(until) })}</p>
      {#if audience !== 'this-computer'}<CopyField
          label={t.link}
          value="{base}r/{teacher.room.view.room.code}"
        />{/if}
    {/if}
  {/await}
  {#snippet footer()}
    {#if until !== null}<button
        class="button"
        onclick={() => teacher.teach({ type: 'set-homework', until: null })}
      >
        {t.close}
      </button>{/if}
    <button class={['button', { primary: until === null }]} disabled={rounds === 0} {form}>
      {until !== null ? t.change : lastHomework ? t.reopen : t.open}
    </button>
  {/snippet}
</Dialog>
