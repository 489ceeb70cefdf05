<script lang="ts">
  import type { ClassGems } from '@gridhall/shared/activities/wordrun/view-types';
  import { projectorText as t } from '../../i18n/generated/pupils';
  import Picture from '../../ui/Picture.svelte';

  const { scene }: { scene: object } = $props();
  const { gems, goal } = $derived(scene as ClassGems);
</script>

<p class="row" data-class-gems={gems}>
  {#key gems}<span class="gem"><Picture name="gem" size="1em" /></span>{/key}<b>{gems}</b>
</p>
<div class="track" aria-hidden="true">
  <span style:width="{Math.min(100, (100 * gems) / Math.max(1, goal))}%"></span>
</div>
<p>{gems >= goal && goal > 0 ? t.gemsReached({ goal }) : t.gemsGoal({ goal })}</p>

<style>
  .row {
    gap: 0.2em;
    font-size: 3em;
    line-height: 1;
  }

  .gem {
    display: grid;
    animation: pop 300ms;
  }

  .track {
    width: 100%;
    height: 1.2em;
    border-radius: 1em;
    background: var(--line);
    overflow: hidden;
  }

  .track span {
    display: block;
    height: 100%;
    background: #5cc8ff;
    transition: width 400ms;
  }

  @keyframes pop {
    from {
      transform: scale(1.3);
    }
  }
</style>
