<script lang="ts">
  import { untrack } from 'svelte';
  import { sayDate } from '../../i18n/formats';
  import { deskText } from '../../i18n/generated/desk';
  import { messages } from '../../ui/messages.svelte';
  import { dayOf, endOfDay } from '../days';
  import type { OpenClass } from './open-class.svelte';

  /** Moves homework's closing day for one pupil, or with null for the class. */
  interface Props {
    open: OpenClass;
    sitting: string;
    pupil: string | null;
    dueAt: number;
    least?: number;
  }

  const { open, sitting, pupil, dueAt, least }: Props = $props();
  const t = $derived(deskText.sitting);
  let day = $state(untrack(() => dayOf(dueAt)));

  async function move(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const moved = endOfDay(day);
    if ((await open.change('set-due', { sitting, pupil, dueAt: moved })) !== undefined)
      messages.say(t.moved({ date: sayDate(moved) }));
  }
</script>

<form class="row" onsubmit={move}>
  <label class="labelled grow">
    {pupil ? t.ownDue : t.due}
    <input
      class="field"
      type="date"
      required
      min={least === undefined ? undefined : dayOf(least)}
      max="9999-12-31"
      bind:value={day}
    />
  </label>
  <button class="button">{t.move}</button>
</form>

<style>
  form {
    align-items: end;
  }
</style>
