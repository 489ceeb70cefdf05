<script lang="ts">
  import type { CourseView } from '@gridhall/shared/activities/hunt/view-types';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Mail from '@lucide/svelte/icons/mail';
  import Star from '@lucide/svelte/icons/star';
  import { huntText as t } from '../../i18n/generated/hunt';
  import { findOf } from '../word-games/game.svelte';
  import Chip from './Chip.svelte';
  import './chips.css';
  import type { HuntGame } from './game.svelte';

  interface Props {
    game: HuntGame;
    course: CourseView;
  }

  const SHORT_LIST = 12;

  const { game, course }: Props = $props();
  const { crossedOff: finds, waiting, hints, showsFinders } = $derived(game);
  const picked = $derived(game.sought ?? game.picked);
  const bonusFinds = $derived(finds.filter(({ word }) => game.isBonus(word)));
  const bonusLeft = $derived(course.bonusCount - bonusFinds.length);
</script>

<ul
  class={['chips', { long: course.list.length > SHORT_LIST }]}
  aria-label={t.list}
  lang={course.language}
  style:--word-case={course.lowerCase ? 'lowercase' : 'uppercase'}
>
  {#each course.list as { text, isClue }, word (word)}
    {const find = $derived(findOf(finds, word))}
    <li class={{ done: find, long: isClue || course.list.length > SHORT_LIST }}>
      {#if find}
        <Chip {game} {find} {showsFinders} clue={isClue ? text : ''} isWaiting={waiting.includes(find)} />
      {:else}
        <button
          class={['chip row', { clue: isClue }]}
          aria-pressed={picked === word}
          onclick={() => (game.picked = game.picked === word && game.sought === null ? null : word)}
        >
          {#if hints.some((hint) => hint.word === word)}<Lightbulb size={14} color="var(--gold-ink)" />{/if}
          <bdi>{text}</bdi>
        </button>
      {/if}
    </li>
  {/each}
  {#each bonusFinds as find (find.word)}<li><Chip {game} {find} {showsFinders} /></li>{/each}
</ul>
{#if bonusLeft > 0 || course.hasMessage || course.leftOutCount > 0}
  <p class="row wrap hint">
    {#if bonusLeft > 0}<span class="row"><Star size={14} />{t.bonusLeft({ left: bonusLeft })}</span>{/if}
    {#if course.hasMessage}<span class="row"><Mail size={14} />{t.hasMessage}</span>{/if}
    {#if course.leftOutCount > 0}<span>{t.leftOut({ words: course.leftOutCount })}</span>{/if}
  </p>
{/if}

<style>
  button,
  span {
    gap: 0.25rem;
    outline-offset: -2px;
  }

  .chips .clue {
    font-weight: 400;
    text-transform: none;
  }

  [aria-pressed='true'] {
    --chip-edge: var(--gold-ink);
    --chip-face: var(--gold-soft);
  }

  /* Where the list has to scroll, the words still to find stay in sight. */
  .done.long {
    order: 1;
  }

  /* A finder's face widens a word, so on a phone even a short list can outgrow its place. */
  @media (width < 44rem), (height <= 43rem) {
    .done {
      order: 1;
    }
  }

  p {
    gap: 0.1rem 0.9rem;
    margin-top: 0.5rem;
  }
</style>
