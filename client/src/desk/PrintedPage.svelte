<script lang="ts">
  import type { Snippet } from 'svelte';

  /** What the browser prints in place of the desk, for as long as this is mounted. */
  const { children }: { children: Snippet } = $props();

  function takeThePage(sheet: HTMLElement): () => void {
    document.body.append(sheet);
    document.body.classList.add('prints-a-sheet');
    return () => {
      sheet.remove();
      document.body.classList.remove('prints-a-sheet');
    };
  }
</script>

<div hidden><div class="sheets" {@attach takeThePage}>{@render children()}</div></div>

<style>
  .sheets {
    display: none;
  }

  @media print {
    :global(body.prints-a-sheet > :not(.sheets)) {
      display: none !important;
    }

    :global(body.prints-a-sheet) {
      background: #fff;
    }

    .sheets {
      display: block;
      color: #000;
    }
  }
</style>
