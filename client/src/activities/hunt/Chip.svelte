<script lang="ts">
  import type { FindView } from '@gridhall/shared/activities/word-games/find-views';
  import Star from '@lucide/svelte/icons/star';
  import { huntText as t } from '../../i18n/generated/hunt';
  import Avatar from '../../ui/Avatar.svelte';
  import type { HuntGame } from './game.svelte';

  /** A word whose place is known: crossed off by its finders, or in the key, missed. */
  interface Props {
    game: HuntGame;
    find: FindView;
    clue?: string | undefined;
    isFound?: boolean;
    /** Marked here, and not yet judged by the server. */
    isWaiting?: boolean;
    showsFinders: boolean;
  }

  const MOST_FACES = 3;

  const { game, find, clue, isFound = true, isWaiting = false, showsFinders }: Props = $props();
  const finders = $derived(showsFinders ? find.by : []);
  const fate = $derived.by(() => {
    if (!isFound) return t.results.missed;
    if (isWaiting) return t.foundWaiting;
    const names = game.namesOf(finders);
    return names ? t.foundBy({ names }) : t.isFound;
  });
</script>

<span
  class={['chip row', isFound ? 'found' : 'missed', { waiting: isWaiting, paired: clue }]}
  style:--colour={game.colourOf(find)}
>
  {#if finders.length > 0}
    <span class="row faces">
      {#each finders.slice(0, MOST_FACES) as member (member)}
        <Avatar of={game.cast(member).look} size="1.15rem" />
      {/each}
      {#if finders.length > MOST_FACES}<small aria-hidden="true">+{finders.length - MOST_FACES}</small>{/if}
    </span>
  {/if}
  {#if game.isBonus(find.word)}<Star size={14} fill="var(--gold)" role="img" aria-label={t.bonus} />{/if}
  <bdi>{find.label}</bdi>
  {#if clue}<bdi class="clue">{clue}</bdi>{/if}
  <span class="for-readers">, {fate}</span>
</span>

<style>
  .chip {
    position: relative;
    gap: 0.3rem;
  }

  .found {
    --chip-edge: transparent;
    --chip-face: var(--paper);
    isolation: isolate;
    animation: pop 320ms cubic-bezier(0.3, 1.7, 0.6, 1);
  }

  .found::before {
    content: '';
    position: absolute;
    inset: -1px;
    z-index: -1;
    border-radius: inherit;
    background: var(--colour);
    opacity: calc(var(--tint) * 0.7);
  }

  .waiting {
    --chip-edge: var(--muted);
    --chip-line: dashed;
  }

  .waiting::before {
    inset: 0;
  }

  /* Beside its clue a word is there to be read. */
  .found:not(.paired) bdi {
    text-decoration: line-through;
  }

  .paired > bdi:first-of-type {
    overflow-wrap: normal;
    font-weight: 700;
  }

  .clue {
    font-weight: 400;
    text-transform: none;
  }

  .missed {
    --chip-edge: var(--danger);
    --chip-line: dashed;
    color: var(--danger);
  }

  .faces {
    gap: 1px;
  }

  @keyframes pop {
    from {
      transform: scale(0.7);
    }
  }
</style>
