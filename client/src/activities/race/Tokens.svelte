<script lang="ts">
  import type { MemberId } from '@gridhall/shared/activities/activity';
  import { cellAt, type Size } from '@gridhall/shared/grid/cell';
  import { ITEM_POINTS, TRAP_POINTS } from '@gridhall/shared/traps/board';
  import AtCell from '../../grid/AtCell.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import type { Burst } from './bursts.svelte';
  import type { Cast } from './cast';

  interface Token {
    readonly member: MemberId;
    readonly at: number;
  }

  interface Props {
    cast: Cast;
    size: Size;
    racers: readonly Token[];
    bursts?: readonly Burst[];
  }

  const { cast, size, racers, bursts = [] }: Props = $props();
  // One's own is drawn last, so that it is on top.
  const ordered = $derived(
    racers.toSorted((one, other) => Number(cast(one.member).isMe) - Number(cast(other.member).isMe)),
  );

  /** Tokens that share a cell shrink and stand in a ring, so that each stays in sight. */
  function huddle({ member, at }: Token): string {
    const sharers = racers.filter((racer) => racer.at === at);
    if (sharers.length === 1) return 'none';
    const angle =
      (sharers.findIndex((racer) => racer.member === member) / sharers.length + 0.625) * 2 * Math.PI;
    const scale = Math.max(0.3, 0.76 - sharers.length * 0.055);
    const radius = (1 - scale) * 62;
    return `translate(${Math.cos(angle) * radius}%, ${Math.sin(angle) * radius}%) scale(${scale})`;
  }
</script>

{#each ordered as racer (racer.member)}
  {const { look, isMe, isAway } = $derived(cast(racer.member))}
  {const cell = $derived(cellAt(size, racer.at))}
  <AtCell {cell} glides>
    <span
      class={[
        'token',
        {
          own: isMe,
          away: isAway,
          shaken: bursts.some((burst) => burst.member === racer.member && burst.type === 'trap'),
        },
      ]}
      style:transform={huddle(racer)}
      data-token={isMe ? 'own' : 'rival'}
      data-at="{cell.row + 1},{cell.col + 1}"
    >
      <Avatar of={look} size="100%" />
    </span>
  </AtCell>
{/each}
{#each bursts as { id, type, cell, member } (id)}
  <AtCell cell={cellAt(size, cell)}>
    <span class="ripple {type}"></span>
    {#if cast(member).isMe}<b class={type}>
        {type === 'item' ? `+${ITEM_POINTS}` : `−${-TRAP_POINTS}`}
      </b>{/if}
  </AtCell>
{/each}

<style>
  .token {
    width: 68%;
    height: 68%;
    border-radius: 50%;
    transition: transform 130ms;
  }

  .own {
    width: 80%;
    height: 80%;
    box-shadow:
      0 0 0 calc(var(--cell) * 0.06) #fff,
      0 3px 9px 2px rgb(0 0 0 / 0.3);
  }

  .away {
    opacity: 0.4;
  }

  .shaken {
    position: relative;
    left: 0;
    animation: shake 110ms 3;
  }

  .item {
    color: var(--good);
  }

  .trap {
    color: var(--danger);
  }

  .ripple {
    position: absolute;
    inset: 10%;
    border: calc(var(--cell) * 0.09) solid;
    border-radius: 50%;
    opacity: 0;
    animation: ripple 450ms ease-out;
  }

  .ripple.item {
    color: var(--gold);
  }

  b {
    position: absolute;
    bottom: 80%;
    padding: 0 0.3em;
    border-radius: 1em;
    background: var(--card);
    font-size: max(0.9rem, var(--cell) * 0.32);
    animation: float 700ms ease-out;
  }

  @keyframes shake {
    25% {
      left: -9%;
    }
    75% {
      left: 9%;
    }
  }

  @keyframes ripple {
    from {
      opacity: 1;
    }
    to {
      transform: scale(2);
    }
  }

  @keyframes float {
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translateY(-70%);
    }
  }
</style>
