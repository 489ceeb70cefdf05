<script lang="ts">
  import type { SoloPuzzle } from '@gridhall/shared/solo/puzzles';
  import { Help } from './help';
  import SoloRoom from './SoloRoom.svelte';

  const { puzzle, challenge }: { puzzle: SoloPuzzle & { kind: 'level' }; challenge?: string } = $props();
</script>

<SoloRoom {puzzle} {challenge} help={new Help(puzzle.level)} />
