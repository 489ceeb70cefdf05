<script lang="ts">
  import { onMount } from 'svelte';
  import { playSound } from '../../ui/sounds';
  import Confetti from './Confetti.svelte';

  /** How every game's results begin. It takes the focus, so that a screen reader says how the round went. */
  const { text, hasWon }: { text: string; hasWon: boolean } = $props();
  let heading: HTMLElement;

  onMount(() => {
    heading.focus({ preventScroll: true });
    playSound('podium');
  });
</script>

{#if hasWon}<Confetti />{/if}
<h2 bind:this={heading} tabindex="-1">{text}</h2>

<style>
  /* The reactions have the top corner. */
  h2 {
    padding-inline: 1.9rem;
    outline: 0;
    font-size: clamp(1.6rem, 4vw, 2.25rem);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
