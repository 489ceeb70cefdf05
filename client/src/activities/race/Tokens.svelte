<script lang="ts">
  import type { MemberId } from '@gridhall/shared/activities/activity';
  import { cellAt, type Size } from '@gridhall/shared/grid/cell';
  import { ITEM_POINTS, TRAP_POINTS } from '@gridhall/shared/traps/board';
  import AtCell from '../../grid/AtCell.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Picture from '../../ui/Picture.svelte';
  import type { Burst } from './bursts.svelte';
  import type { Cast } from '../../room/cast';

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

  const hurts = ({ type }: Burst): boolean => type === 'trap' || type === 'slip';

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
          shaken: bursts.some((burst) => burst.member === racer.member && hurts(burst)),
        },
      ]}
      style:transform={huddle(racer)}
      data-token={isMe ? 'own' : 'rival'}
      data-at="{cell.row + 1},{cell.col + 1}"
    >
      <!-- Each step changes the colour of the square, and so starts the other of two like animations. -->
      <span class={['hop', { odd: (cell.row + cell.col) % 2 }]}><Avatar of={look} size="100%" /></span>
    </span>
  </AtCell>
{/each}
{#each bursts as burst (burst.id)}
  {const { type, cell, member, by, power } = $derived(burst)}
  {const points = $derived(burst.points ?? (hurts(burst) ? TRAP_POINTS : ITEM_POINTS))}
  <AtCell cell={cellAt(size, cell)} raised>
    <span class={['ripple', { hurt: hurts(burst) }]}></span>
    {#if power || type === 'shielded'}
      <i><Picture name={power ?? 'shield'} size="100%" /></i>
    {:else if cast(member).isMe || type === 'slip'}
      <b class={{ hurt: hurts(burst) }}>{points > 0 ? `+${points}` : `−${-points}`}</b>
    {/if}
    {#if hurts(burst)}<i><Picture name="bang" size="100%" /></i>{/if}
  </AtCell>
  {const thief = $derived(racers.find((racer) => racer.member === by))}
  {#if thief && type === 'slip'}<AtCell cell={cellAt(size, thief.at)} raised>
      <b>+{ITEM_POINTS}</b>
    </AtCell>{/if}
{/each}

<style>
  .token {
    width: 76%;
    height: 76%;
    border-radius: 50%;
    transition: transform 130ms;
  }

  .own {
    width: 88%;
    height: 88%;
    box-shadow:
      0 0 0 calc(var(--cell) * 0.06) #fff,
      0 0 0 calc(var(--cell) * 0.1) #1f2433,
      0 3px 9px 2px rgb(0 0 0 / 0.3);
  }

  .away {
    opacity: 0.4;
  }

  .hop {
    display: block;
    height: 100%;
    animation: hop 160ms ease-out;
    will-change: transform;
  }

  .odd {
    animation-name: hop-again;
  }

  .shaken .hop {
    animation: shake 110ms 3;
  }

  .ripple {
    position: absolute;
    inset: 10%;
    border: calc(var(--cell) * 0.09) solid var(--gold);
    border-radius: 50%;
    opacity: 0;
    animation: ripple 450ms ease-out;
  }

  .ripple.hurt {
    border-color: #b42318;
  }

  b,
  i {
    position: absolute;
    opacity: 0;
    animation: float 700ms ease-out;
  }

  b {
    bottom: 80%;
    padding: 0 0.35em;
    border-radius: 0.5em;
    background: var(--gold);
    color: #1f2433;
    font-size: max(0.95rem, var(--cell) * 0.34);
  }

  b.hurt {
    background: #b42318;
    color: #fff;
  }

  i {
    inset: 45% -15% -15% 45%;
  }

  /* The points still show, though they don't move. */
  @media (prefers-reduced-motion: reduce) {
    b,
    i {
      opacity: 1;
    }
  }

  @keyframes hop {
    45% {
      transform: translateY(-14%) scale(1.07);
    }
  }

  @keyframes hop-again {
    45% {
      transform: translateY(-14%) scale(1.07);
    }
  }

  @keyframes shake {
    25% {
      transform: translateX(-11%) rotate(-12deg);
    }
    75% {
      transform: translateX(11%) rotate(12deg);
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
    0%,
    70% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translateY(-70%);
    }
  }
</style>
