<script lang="ts">
  import { fileTextName } from '@gridhall/shared/activities/code/texts';
  import type { KeptText } from '@gridhall/shared/room/texts';
  import { TASK_IDS } from '@gridhall/shared/tasks/tracks';
  import { onMount } from 'svelte';
  import { keepAsking } from '../../../desk/keep-asking';
  import { sayDate } from '../../../i18n/formats';
  import { common } from '../../../i18n/generated/frame';
  import { lecturerText as t, taskNames } from '../../../i18n/generated/taskNames';
  import type { RoomState } from '../../../room/room-state.svelte';
  import { askForTexts } from '../live-requests';

  const REFRESH_MS = 3000;

  /** A student's latest code for each task. It is only ever shown as text. */
  const { room, member }: { room: RoomState; member: number } = $props();
  let texts = $state.raw<KeptText[] | null>(null);
  let hasFailed = $state(false);
  let chosen = $state<string | null>(null);
  const shown = $derived(texts?.find(({ name }) => name === chosen) ?? texts?.[0]);

  function titleOf({ name, savedAt }: KeptText): string {
    const id = TASK_IDS.find((one) => one === name || fileTextName(one) === name);
    return t.text({ task: id ? taskNames[id] : name, isFile: id !== name, date: sayDate(savedAt) });
  }

  async function refresh(): Promise<void> {
    const asked = await askForTexts(room, member);
    hasFailed = !asked.ok;
    if (asked.ok) texts = asked.value;
  }

  onMount(() => {
    void refresh();
    return keepAsking(REFRESH_MS, refresh);
  });
</script>

{#if shown && texts}
  <label class="labelled">
    {t.code}
    <select class="field" value={shown.name} onchange={({ currentTarget }) => (chosen = currentTarget.value)}>
      {#each texts as text (text.name)}<option value={text.name}>{titleOf(text)}</option>{/each}
    </select>
  </label>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <pre dir="ltr" tabindex="0" data-source>{shown.text}</pre>
{:else}
  <p class="hint">{texts ? t.noCode : hasFailed ? common.notOpened : common.loading}</p>
{/if}

<style>
  pre {
    flex: none;
    max-height: 50dvh;
    margin: 0;
    padding: 0.75rem;
    border-radius: 0.7rem;
    background: var(--tile);
    font-size: 0.875rem;
    overflow: auto;
  }
</style>
