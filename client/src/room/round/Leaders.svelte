<script lang="ts" generics="Entry extends { member: number }">
  import type { Snippet } from 'svelte';
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';
  import { roomText, roundText } from '../../i18n/generated/frame';
  import Avatar, { type Look } from '../../ui/Avatar.svelte';
  import { steady } from '../../ui/steady';

  /** Live standings: the leaders, and oneself. */
  interface Props {
    /** Best first, unless they are a team. */
    standings: readonly Entry[];
    label?: string;
    me: number;
    who: (member: number) => { look: Look; name: string; isAway?: boolean };
    /** A line must leave a phone's height to the game, so it holds fewer, and drops names when crowded. */
    layout: 'line' | 'wrapped' | 'column';
    /** How many leaders are shown, if the layout's usual number wouldn't fit. */
    most?: number | undefined;
    /** What follows a name. */
    children: Snippet<[entry: Entry]>;
  }

  const LEADERS = { line: 4, wrapped: 4, column: 8 };
  const OVERTAKE_MS = 220;

  const { standings, label = roundText.standings, me, who, layout, most, children }: Props = $props();
  const steadyOrder = steady<number[]>();
  // Only the members, since the list is measured for its animation whenever it is given anew.
  const shown = $derived(
    steadyOrder(
      standings
        .map(({ member }) => member)
        .filter((member, position) => position < (most ?? LEADERS[layout]) || member === me),
    ),
  );
</script>

<ol class={layout} aria-label={label}>
  {#each shown as member (member)}
    {const { look, name, isAway } = $derived(who(member))}
    {const entry = $derived(standings.find((one) => one.member === member))}
    {const isMe = $derived(member === me)}
    <li
      class={['row', { own: isMe, away: isAway }]}
      animate:flip={{ duration: prefersReducedMotion.current ? 0 : OVERTAKE_MS }}
    >
      <Avatar of={look} size="1.5rem" />
      <bdi class={layout === 'line' && (most || shown.length > (isMe ? 3 : 2)) ? 'for-readers' : 'clip'}>
        {name}
      </bdi>
      {#if entry}{@render children(entry)}{/if}
      {#if isAway}<span class="for-readers">({roomText.people.away})</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.4rem min(0.8rem, 1.5vw);
    min-width: 0;
    font-size: 0.9375rem;
  }

  li {
    position: relative;
    gap: min(0.35rem, 1vw);
    min-width: 0;
  }

  .own {
    flex: none;
    color: var(--action);
  }

  .away > :global(.avatar) {
    opacity: 0.4;
  }

  .line {
    justify-content: center;
  }

  .line li {
    padding-block: 0.15rem;
    padding-inline: 0.15rem 0.55rem;
    border-radius: 1.2rem;
    background: var(--card);
  }

  .line .own {
    box-shadow: 0 0 0 2px var(--ink);
    color: inherit;
  }

  .wrapped {
    flex-wrap: wrap;
  }

  .column {
    flex-direction: column;
    gap: 0.6rem;
    font-size: 1rem;
  }

  .column li {
    gap: 0.6rem;
  }

  .column bdi {
    flex: 1;
  }
</style>
