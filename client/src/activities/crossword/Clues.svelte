<script lang="ts">
  import type { CourseView } from '@gridhall/shared/activities/crossword/view-types';
  import { crosswordText as t } from '../../i18n/generated/crossword';
  import { huntText } from '../../i18n/generated/hunt';
  import Avatar from '../../ui/Avatar.svelte';
  import { findOf } from '../word-games/game.svelte';
  import type { CrosswordGame } from './game.svelte';
  import { clueText } from './wording';

  /** Every clue, with its word once that is known. */
  interface Props {
    game: CrosswordGame;
    course: CourseView;
    chosen?: number;
    onchoose?: (word: number) => void;
  }

  const { game, course, chosen, onchoose }: Props = $props();
  const { key } = $derived(game.table);
  const lists = $derived(
    [false, true]
      .map((down) => ({
        down,
        clues: [...course.list.entries()].filter(([, { isDown }]) => isDown === down),
      }))
      .filter(({ clues }) => clues.length > 0),
  );
</script>

{#snippet line(word: number, clue: CourseView['list'][number])}
  {const find = $derived(findOf(game.finds, word))}
  {const label = $derived((find ?? key?.words[word])?.label)}
  <b class="number">{clue.number}</b>
  <span class="grow">
    <bdi class={{ answered: label }}>{clueText(clue)}</bdi>
    {#if label}<bdi class={['answer', { missed: !find || find.isGiven }]}>{label}</bdi>{:else}<span
        class="hint"
      >
        ({clue.lengths})
      </span>{/if}
    {#if find?.isGiven}<span class="hint">{t.given}</span>{:else if key && !find}<span class="hint">
        {huntText.results.missed}
      </span>{/if}
  </span>
  {#each game.showsFinders ? (find?.by ?? []) : [] as member (member)}
    <Avatar of={game.cast(member).look} size="1.25rem" label={game.cast(member).name} />
  {/each}
{/snippet}

{#each lists as { down, clues } (down)}
  <h2>{down ? t.down : t.across}</h2>
  <ul aria-label={down ? t.down : t.across}>
    {#each clues as [word, clue] (word)}
      <li>
        {#if onchoose}
          <button class="row" aria-current={word === chosen} onclick={() => onchoose(word)}>
            {@render line(word, clue)}
          </button>
        {:else}
          <p class="row">{@render line(word, clue)}</p>
        {/if}
      </li>
    {/each}
  </ul>
{/each}

<style>
  /* On the same line, an answer from a left-to-right list would land in the middle of its clue. */
  :global([dir='rtl']) .answered {
    display: block;
    width: fit-content;
  }

  h2 {
    margin-top: 0.25rem;
    color: var(--muted);
    font-size: 0.875rem;
  }

  .row {
    width: 100%;
    min-height: 2rem;
    padding: 0.2rem 0.4rem;
    border-radius: 0.5rem;
    line-height: 1.2;
    outline-offset: -2px;
    overflow-wrap: anywhere;
    text-align: start;
  }

  [aria-current='true'] {
    background: var(--gold-soft);
  }

  .number {
    flex: none;
    min-width: 1.2rem;
  }

  .answer {
    color: var(--good);
    font-weight: 700;
  }

  .missed {
    color: var(--danger);
  }
</style>
