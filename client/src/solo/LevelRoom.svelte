<script lang="ts">
  import type { SoloPuzzle } from '@gridhall/shared/solo/puzzles';
  import { Help } from './help';
  import SoloRoom from './SoloRoom.svelte';
  import type { Challenge } from './outing.svelte';

  const { puzzle, challenge }: { puzzle: SoloPuzzle & { kind: 'level' }; challenge?: Challenge } = $props();
</script>

<SoloRoom {puzzle} {challenge} help={new Help(puzzle.level)} />
