<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { teachingText } from '../../i18n/generated/teaching';
  import DeleteRoom from '../../room/dialogs/DeleteRoom.svelte';
  import AskingButton from '../../ui/AskingButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Teacher } from '../teacher.svelte';

  const SWITCHES = ['typedNames', 'sharedDevices', 'showsTopThree', 'showsPlaces'] as const;

  const { teacher, onclose }: { teacher: Teacher; onclose: () => void } = $props();
  const t = $derived(teachingText.settings);
  const { settings, sitting } = $derived(teacher.classroom);
  const { emptySeats } = $derived(teacher.view);

  function newCode(): void {
    teacher.teach({ type: 'new-code' });
    onclose();
  }

  function openOwnSettings(): void {
    onclose();
    teacher.room.dialog = 'people';
  }
</script>

<Dialog title={teachingText.controls.settings} {onclose}>
  {#each SWITCHES.filter((name) => !sitting || name === 'showsTopThree') as name (name)}
    <label class="check">
      <input
        type="checkbox"
        checked={settings[name]}
        onchange={() => teacher.teach({ type: 'configure', settings: { [name]: !settings[name] } })}
      />
      <span>{t[name].name}<br /><span class="hint">{t[name].hint}</span></span>
    </label>
  {/each}
  {#if sitting}<p class="hint">{t.onDesk}</p>{:else}
    <div class="stack action">
      <button class="button" onclick={newCode}><RefreshCw size={18} />{t.newCode}</button>
      <p class="hint">{t.newCodeHint}</p>
    </div>
    <div class="stack action">
      <AskingButton
        class="button"
        disabled={emptySeats === 0}
        ask={t.clearing.ask}
        loss={() => t.clearing.loss({ seats: emptySeats })}
        onact={() => teacher.teach({ type: 'clear-seats' })}
      >
        <UserMinus size={18} />{t.clearing.button({ seats: emptySeats })}
      </AskingButton>
      <p class="hint">{t.clearing.hint}</p>
    </div>
    <button class="button" onclick={openOwnSettings}><KeyRound size={18} />{t.hostLink}</button>
    <DeleteRoom room={teacher.room} />
  {/if}
</Dialog>

<style>
  .action {
    gap: 0.35rem;
  }
</style>
