<script lang="ts">
  import { listText as t } from '../i18n/generated/lists';

  /** What was in the text but is not being used, each with the reason. */
  const { items }: { items: readonly string[] } = $props();
  const OPEN_UP_TO = 4;
  const MOST_LISTED = 200;
</script>

{#if items.length > 0}
  <details class="note" open={items.length <= OPEN_UP_TO}>
    <summary>{t.leftOut({ items: items.length })}</summary>
    <ul>
      {#each items.slice(0, MOST_LISTED) as item, position (position)}<li>{item}</li>{/each}
      {#if items.length > MOST_LISTED}<li>…</li>{/if}
    </ul>
  </details>
{/if}

<style>
  summary {
    font-weight: 500;
    cursor: pointer;
  }
</style>
