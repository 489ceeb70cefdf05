<script lang="ts">
  import { bareDraft, type Draft } from '@gridhall/shared/wordsearch/draft';
  import { untrack } from 'svelte';
  import { publishPuzzle } from '../../headless/rooms';
  import { buildText } from '../../i18n/generated/build';
  import { common } from '../../i18n/generated/frame';
  import { playText as t } from '../../i18n/generated/buildDialogs';
  import { inviteText } from '../../i18n/generated/dialogs';
  import { fetchAddress } from '../../room/invitation';
  import { sayRequestRefusal } from '../../room/open-room';
  import PlayLinks from '../../room/dialogs/PlayLinks.svelte';
  import type { RoomState } from '../../room/room-state.svelte';
  import { withPassword } from '../../room/server-password';
  import { BASE } from '../../router.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import QrCode from '../../ui/QrCode.svelte';

  const { room, draft, onclose }: { room: RoomState; draft: Draft; onclose: () => void } = $props();
  // Taken once, so that a friend's edit doesn't change the link while it is being copied.
  const shared = untrack(() => bareDraft(draft));
  const from = untrack(() => ({ code: room.view.room.code, seat: room.seat }));
  let cluesOnly = $state(false);
  const publishing = $derived.by(() => {
    const options = { room: from, cluesOnly };
    const published = untrack(() =>
      withPassword((password) => publishPuzzle(BASE, shared, { ...options, password })),
    );
    return Promise.all([published, fetchAddress(BASE)]);
  });
</script>

<Dialog title={buildText.play.linkTitle} {onclose}>
  {#if shared.words.some(({ clue, bonus, placement }) => clue && placement && !bonus)}
    <label class="check">
      <input type="checkbox" bind:checked={cluesOnly} />
      <span>
        {t.cluesOnly}<br /><span class="hint">{shared.isCrossword ? t.noBankHint : t.cluesOnlyHint}</span>
      </span>
    </label>
  {/if}
  {#await publishing}
    <p class="hint">{common.loading}</p>
  {:then [published, { base, audience }]}
    {#if published.ok}
      {const link = $derived(`${base}p/${published.value.id}`)}
      <div class="row code"><QrCode text={link} label={t.qr} /></div>
      <CopyField label={buildText.play.linkTitle} value={link} />
      <p class="hint">{t.linkHint}</p>
      {#if audience === 'same-network'}<p class="note">{inviteText.sameNetwork}</p>{/if}
      {#if audience === 'this-computer'}<p class="note problem">{inviteText.unreachable}</p>{/if}
      <PlayLinks {room} onwithdraw={(id) => id === published.value.id && onclose()} />
    {:else}
      <p class="note problem">{sayRequestRefusal(published.refusal)}</p>
    {/if}
  {/await}
</Dialog>

<style>
  .code {
    justify-content: center;
  }
</style>
