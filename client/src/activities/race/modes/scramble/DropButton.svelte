<script lang="ts">
  import { tricksText as t } from '../../../../i18n/generated/tricks';
  import Picture from '../../../../ui/Picture.svelte';
  import type { ScramblePlay } from './play';

  const { play, hasStarted }: { play: ScramblePlay; hasStarted: boolean } = $props();
  const held = $derived(play.runner.own?.trapsHeld ?? 0);
</script>

<!-- It acts as the finger lands, so that it works while the other thumb holds an arrow. -->
<button
  class={{ empty: held === 0 }}
  aria-label={t.dropLabel}
  aria-disabled={held === 0 || !hasStarted}
  title={t.help}
  data-held={held}
  onpointerdown={() => play.drop()}
  onmousedown={(event) => event.preventDefault()}
  oncontextmenu={(event) => event.preventDefault()}
  onclick={({ detail }) => detail === 0 && play.drop()}
>
  <Picture name={held > 0 ? 'banana' : 'gem'} size="46%" />
  {held > 0 ? t.drop({ held }) : t.earn({ gems: play.runner.own?.gemsToTrap ?? 0 })}
</button>

<style>
  button {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: min(6.25rem, 27vw, 24dvh);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 4px 0 #a87908;
    color: #1f2433;
    font-size: 0.875rem;
    font-weight: 600;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    transition: transform 80ms;
  }

  button:active {
    transform: scale(0.94);
  }

  .empty {
    background: var(--card);
    box-shadow: none;
    color: var(--muted);
    font-weight: 400;
  }
</style>
