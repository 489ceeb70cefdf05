<script lang="ts">
  import { spacedCode } from '@gridhall/shared/room/code';
  import X from '@lucide/svelte/icons/x';
  import { cardOf } from '../activities/cards';
  import { recentRooms, type RecentRoom } from '../device/recent-rooms';
  import { seatFor } from '../device/seats';
  import { deskText } from '../i18n/generated/desk';
  import AskingButton from '../ui/AskingButton.svelte';
  import Picture from '../ui/Picture.svelte';
  import type { Desk } from './desk.svelte';
  import { enterAsHost } from './enter';

  /** The rooms that are on the desk, and this device's others, which can be put there. */
  const { desk }: { desk: Desk } = $props();
  const t = $derived(deskText.rooms);
  const kept = $derived(desk.view.rooms);
  const others = $derived(recentRooms().filter(({ code }) => !kept.some((room) => room.code === code)));
  const nameOf = ({ title, activity }: Omit<RecentRoom, 'visitedAt'>): string =>
    title || cardOf(activity).text().name;
</script>

{#snippet label(room: Omit<RecentRoom, 'visitedAt'>)}
  <Picture name={cardOf(room.activity).picture} size={24} />
  <span class="grow">
    <bdi class="clip">{nameOf(room)}</bdi> <span class="hint"><bdi>{spacedCode(room.code)}</bdi></span>
  </span>
{/snippet}

<h1>{t.title}</h1>
<p class="hint">{t.about}</p>
{#if kept.length > 0}
  <ul class="card rows">
    {#each kept as room (room.code)}
      <li class="row">
        {@render label(room)}
        <button
          class="button small"
          aria-label={deskText.openNamed({ name: nameOf(room) })}
          onclick={() => enterAsHost(room.code)}
        >
          {deskText.open}
        </button>
        <AskingButton
          class="button small icon quiet"
          aria-label={t.drop({ name: nameOf(room) })}
          ask={t.dropping}
          loss={() => t.droppingLoss}
          onact={() => desk.change('drop-room', { code: room.code })}
        >
          <X size={16} />
        </AskingButton>
      </li>
    {/each}
  </ul>
{/if}
{#if others.length > 0}
  <h2>{t.others}</h2>
  <ul class="card rows">
    {#each others as room (room.code)}
      <li class="row">
        {@render label(room)}
        <button
          class="button small"
          onclick={() =>
            desk.change('keep-room', { code: room.code, seat: seatFor(room.code), title: room.title })}
        >
          {t.keep}
        </button>
      </li>
    {/each}
  </ul>
{/if}
