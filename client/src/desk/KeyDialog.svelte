<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { onMount } from 'svelte';
  import { deskText } from '../i18n/generated/desk';
  import { fetchAddress } from '../room/invitation';
  import { BASE } from '../router.svelte';
  import AskingButton from '../ui/AskingButton.svelte';
  import CopyField from '../ui/CopyField.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import QrCode from '../ui/QrCode.svelte';
  import type { Desk } from './desk.svelte';
  import PrintedPage from './PrintedPage.svelte';
  import { askDesk, orWarn } from './requests';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();
  const t = $derived(deskText.key);
  let key = $state('');
  let base = $state(BASE);
  const link = $derived(`${base}desk#key=${key}`);

  onMount(async () => {
    ({ base } = await fetchAddress(BASE));
    key = (await orWarn(askDesk('show-key', {})))?.key ?? '';
  });

  async function replace(): Promise<void> {
    key = (await desk.change('replace-key', {}))?.key ?? key;
  }

  async function noteSaved(): Promise<void> {
    if ((await desk.change('note-key-saved', {})) !== undefined) onclose();
  }
</script>

<Dialog title={t.title} {onclose}>
  <p>{t.about}</p>
  {#if key}
    <div class="code"><QrCode text={link} label={t.qr} /></div>
    <CopyField label={t.link} value={link} />
    <PrintedPage>
      <h1>{t.sheetTitle}</h1>
      <p>{t.about}</p>
      <div class="code"><QrCode text={link} label={t.qr} /></div>
      <p class="link">{link}</p>
    </PrintedPage>
  {/if}
  <AskingButton class="button small quiet" ask={t.replacing} loss={() => t.replacingLoss} onact={replace}>
    {t.replace}
  </AskingButton>
  {#snippet footer()}
    <button class="button" disabled={!key} onclick={() => print()}>
      <Printer size={18} />{deskText.print}
    </button>
    <button class="button primary" disabled={!key} onclick={noteSaved}>{t.saved}</button>
  {/snippet}
</Dialog>

<style>
  .code {
    flex: none;
    width: 11rem;
    margin: 0.5rem auto;
  }

  .link {
    font-family: monospace;
    overflow-wrap: anywhere;
  }
</style>
