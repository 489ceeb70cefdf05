<script lang="ts">
  import { huntText } from '../../i18n/generated/hunt';

  /** Letters that the device's keyboard may lack. */
  const { letters, onletter }: { letters: readonly string[]; onletter: (letter: string) => void } = $props();
</script>

<div class={['row grow', { many: letters.length > 4 }]} role="group" aria-label={huntText.extraLetters}>
  {#each letters as letter (letter)}
    <button type="button" class="button small" onclick={() => onletter(letter)}>{letter}</button>
  {/each}
</div>

<style>
  div {
    gap: 0.2rem;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  /* A key cut off at this edge says that there are more. */
  .many {
    border-inline-end: 2px solid var(--edge);
  }

  @media (width >= 44rem) and (height >= 32rem) {
    .many {
      flex-wrap: wrap;
      border: 0;
    }
  }

  .button {
    flex: none;
    min-width: 2rem;
    padding-inline: 0.25rem;
    font-size: 1.0625rem;
  }
</style>
