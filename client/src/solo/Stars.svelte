<script lang="ts">
  import { todayText as t } from '../i18n/generated/today';
  import Picture from '../ui/Picture.svelte';

  const { stars, size }: { stars: number; size: string } = $props();
</script>

<span class="stars" role="img" aria-label={t.stars({ stars })}>
  {#each [1, 2, 3] as star (star)}<span class={{ missed: star > stars }}>
      <Picture name="star" {size} />
    </span>{/each}
</span>

<style>
  .stars,
  .stars span {
    display: flex;
    justify-content: center;
  }

  .missed {
    opacity: 0.3;
    filter: grayscale(1);
  }
</style>
