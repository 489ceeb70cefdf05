<script lang="ts">
  import { numbersOf } from '@gridhall/shared/crosswords/numbers';
  import type { Draft } from '@gridhall/shared/wordsearch/draft';
  import { readsLeftwards } from '@gridhall/shared/wordsearch/presets';
  import CellNumbers from '../../grid/CellNumbers.svelte';

  const { draft }: { draft: Draft } = $props();
</script>

<CellNumbers numbers={numbersOf(draft)} cols={draft.size.cols} isLeftwards={readsLeftwards(draft)} />
