<script lang="ts">
  import type { PlayLink } from '@gridhall/shared/protocol/messages';
  import { onMount } from 'svelte';
  import { listPlayLinks, withdrawPlayLink, type Ticket } from '../../headless/rooms';
  import { playText } from '../../i18n/generated/buildDialogs';
  import { sayDate } from '../../i18n/formats';
  import { BASE } from '../../router.svelte';
  import AskingButton from '../../ui/AskingButton.svelte';
  import { messages } from '../../ui/messages.svelte';
  import { sayRequestRefusal } from '../open-room';
  import type { RoomState } from '../room-state.svelte';

  /** The room's play links that this member may withdraw. */
  const { room, onwithdraw }: { room: RoomState; onwithdraw?: (id: string) => void } = $props();
  const t = $derived(playText.links);
  const ticket: Ticket = $derived({ url: BASE, code: room.view.room.code, seat: room.seat });
  let links = $state.raw<readonly PlayLink[]>([]);

  async function withdraw(id: string): Promise<void> {
    const result = await withdrawPlayLink(ticket, id);
    if (!result.ok) return messages.warn(sayRequestRefusal(result.refusal));
    links = links.filter((link) => link.id !== id);
    messages.say(result.value.isOpen ? t.stillOpen : t.closed);
    onwithdraw?.(id);
  }

  onMount(async () => {
    const result = await listPlayLinks(ticket);
    if (result.ok) links = result.value;
  });
</script>

{#if links.length > 0}
  <section class="stack">
    <h3>{t.title}</h3>
    <ul class="stack">
      {#each links as { id, title, cluesOnly, publishedAt } (id)}
        <li class="row">
          <p class="grow">
            <bdi class="clip">{title || t.untitled}</bdi>
            <span class="hint">{sayDate(publishedAt)}{cluesOnly ? ` · ${playText.cluesOnly}` : ''}</span>
          </p>
          <AskingButton
            class="button small danger"
            ask={t.ask}
            loss={() => t.loss}
            onact={() => withdraw(id)}
          >
            {t.withdraw}
          </AskingButton>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  bdi {
    display: block;
  }
</style>
