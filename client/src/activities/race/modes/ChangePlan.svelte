<script lang="ts">
  import { raceText } from '../../../i18n/generated/race';
  import '../../../room/round/settling.css';
  import type { WrittenPlay } from './written-play';

  const { play }: { play: WrittenPlay } = $props();
</script>

<button class="button settling" onclick={() => play.planner.send(false)}>{raceText.plan.change}</button>
