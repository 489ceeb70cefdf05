<script lang="ts">
  import { botId, LEVELS, MAX_BOTS, type Level } from '@gridhall/shared/activities/bots';
  import Bot from '@lucide/svelte/icons/bot';
  import X from '@lucide/svelte/icons/x';
  import { botText as t } from '../../i18n/generated/party';
  import Avatar from '../../ui/Avatar.svelte';
  import { castOf } from '../cast';
  import type { RoomState } from '../room-state.svelte';

  /** The bots among a lobby's players, as list items, with a way to add one. */
  interface Props {
    room: RoomState;
    bots: readonly Level[];
    isFull?: boolean;
    /** Of the first bot to be added. */
    usual?: Level;
    onbots: (bots: readonly Level[]) => void;
  }

  const { room, bots, isFull = false, usual = 'medium', onbots }: Props = $props();
  const cast = $derived(castOf(room, bots));
</script>

{#each bots as level, index (index)}
  {const { look, name } = $derived(cast(botId(index)))}
  <li class="row bot">
    <Avatar of={look} size="1.6rem" />{name}
    <select
      aria-label={t.botLevel({ name })}
      disabled={!room.directs}
      bind:value={() => level, (level) => onbots(bots.with(index, level))}
    >
      {#each LEVELS as option (option)}<option value={option}>{t.levels[option]}</option>{/each}
    </select>
    {#if room.directs}
      <button
        class="button small icon quiet"
        aria-label={t.removeBot({ name })}
        onclick={() => onbots(bots.toSpliced(index, 1))}
      >
        <X size={16} />
      </button>
    {/if}
  </li>
{/each}
{#if room.directs}<li>
    <button
      class="button small"
      disabled={bots.length >= MAX_BOTS || isFull}
      onclick={() => onbots([...bots, bots.at(-1) ?? usual])}
    >
      <Bot size={16} />{t.addBot}
    </button>
  </li>{/if}

<style>
  .bot {
    gap: 0.35rem;
    padding-inline: 0.35rem 0;
    border-radius: 0.7rem;
    background: var(--card);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: 0.9375rem;
  }

  select {
    height: 2.25rem;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 1rem;
  }

  option {
    background: var(--card);
  }
</style>
