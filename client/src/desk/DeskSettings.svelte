<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { download } from '../device/download';
  import { deskText } from '../i18n/generated/desk';
  import { router } from '../router.svelte';
  import AskingButton from '../ui/AskingButton.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import PreferenceSwitches from '../ui/PreferenceSwitches.svelte';
  import type { Desk } from './desk.svelte';
  import { askDesk, orWarn } from './requests';

  const { desk, onclose }: { desk: Desk; onclose: () => void } = $props();
  const t = $derived(deskText.settings);

  async function downloadAll(): Promise<void> {
    const all = await orWarn(askDesk('download-desk', {}));
    if (all) download(new Blob([JSON.stringify(all, null, 2)]), deskText.title, 'json');
  }

  async function end(how: 'leave' | 'delete-desk'): Promise<void> {
    if ((await orWarn(askDesk(how, {}))) !== undefined) router.go('');
  }
</script>

<Dialog title={t.title} {onclose}>
  <PreferenceSwitches />
  <AskingButton
    class="button"
    ask={t.leaving}
    loss={() => (desk.view.isKeySaved ? t.leavingLoss : t.unsavedLoss)}
    onact={() => end('leave')}
  >
    {t.leave}
  </AskingButton>
  <button class="button" onclick={downloadAll}><Download size={18} />{t.download}</button>
  <AskingButton
    class="button danger"
    ask={t.deleting}
    loss={() => t.deletingLoss}
    onact={() => end('delete-desk')}
  >
    {t.delete}
  </AskingButton>
</Dialog>
