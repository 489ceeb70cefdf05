<script lang="ts">
  import type { Line } from '@gridhall/shared/activities/hunt/line';
  import Capsule from '../../grid/Capsule.svelte';

  /** A line on the grid, in one of the states that a hunt gives it. */
  interface Props {
    line: Line;
    state: 'drawing' | 'friend' | 'pending' | 'wrong' | 'found' | 'missed';
    colour?: string;
    isDoubtful?: boolean;
  }

  const { line, state, colour = 'var(--gold)', isDoubtful = false }: Props = $props();
</script>

<g class={state} data-line={state}>
  <Capsule
    placement={line}
    length={line.length}
    {colour}
    look={isDoubtful || state === 'friend' || state === 'missed' ? 'outline' : 'tint'}
  />
</g>

<style>
  .drawing,
  .pending {
    --tint: 0.8;
  }

  :global([data-theme='dark']) :is(.drawing, .pending) {
    --tint: 0.45;
  }

  /* These take over from one another under the finger, so only a find sweeps in. */
  g:not(.found) :global(path) {
    animation: none;
  }

  .pending {
    animation: wait 600ms ease-in-out infinite alternate;
    opacity: 0.6;
  }

  .wrong {
    animation: fade 600ms ease-in forwards;
  }

  @keyframes wait {
    from {
      opacity: 1;
    }
  }

  @keyframes fade {
    to {
      opacity: 0;
    }
  }
</style>
