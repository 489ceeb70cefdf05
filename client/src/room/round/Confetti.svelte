<script lang="ts">
  import { range } from '@gridhall/shared/core/lists';
  import { prefersReducedMotion } from 'svelte/motion';

  const PIECES = 44;
  const COLOURS = ['gold', 'blue', 'orange', 'green', 'magenta'];

  let hasLanded = $state(false);
  const pieces = range(PIECES).map((piece) => ({
    colour: COLOURS[piece % COLOURS.length],
    across: Math.random() - 0.5,
    lift: Math.random(),
  }));
</script>

<!-- One burst, for a win. -->
{#if !hasLanded && !prefersReducedMotion.current}
  <div
    aria-hidden="true"
    data-confetti
    onanimationend={({ target, currentTarget }) => (hasLanded ||= target === currentTarget)}
  >
    {#each pieces as { colour, across, lift }, piece (piece)}
      <i style:color="var(--{colour})" style:--across={across} style:--lift={lift}></i>
    {/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 7;
    overflow: hidden;
    pointer-events: none;
    animation: fade 2200ms forwards;
  }

  i {
    position: absolute;
    top: 35%;
    left: 50%;
    animation: spread 2200ms cubic-bezier(0.1, 0.8, 0.3, 1);
  }

  i::before {
    content: '';
    display: block;
    width: 0.5rem;
    height: 0.8rem;
    border-radius: 2px;
    background: currentColor;
    animation: toss 2200ms;
  }

  @keyframes fade {
    75% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }

  @keyframes spread {
    to {
      transform: translateX(calc(var(--across) * 100vw));
    }
  }

  @keyframes toss {
    from {
      animation-timing-function: ease-out;
    }
    20% {
      transform: translateY(calc(var(--lift) * -34vh)) rotate(calc(var(--across) * 1turn));
      animation-timing-function: ease-in;
    }
    to {
      transform: translateY(calc(70vh - var(--lift) * 45vh)) rotate(calc(var(--across) * 6turn));
    }
  }
</style>
