<script lang="ts">
  import { REACTIONS, type Reaction } from '@gridhall/shared/room/party/state';
  import { memberIn } from '@gridhall/shared/room/view';
  import SmilePlus from '@lucide/svelte/icons/face-slightly-smiling-plus';
  import { untrack } from 'svelte';
  import { reactionText as t } from '../../i18n/generated/reactions';
  import Avatar from '../../ui/Avatar.svelte';
  import Picture from '../../ui/Picture.svelte';
  import type { RoomState } from '../room-state.svelte';
  import { Bubbles } from './reactions.svelte';

  interface Props {
    room: RoomState;
    /** In the top corner behind a button; in a row of controls behind a button; or laid out in a row. */
    layout?: 'corner' | 'controls' | 'open';
    /** For a game that carries its own. */
    choices?: readonly Reaction[];
    onreact?: (reaction: Reaction) => void;
  }

  const { room, layout = 'corner', choices = REACTIONS, onreact }: Props = $props();
  const bubbles = new Bubbles(untrack(() => room));
  let isOpen = $state(false);
  let opener = $state<HTMLElement>();

  function send(reaction: Reaction, { detail }: MouseEvent): void {
    if (onreact) onreact(reaction);
    else room.session.send({ type: 'party', command: { type: 'react', reaction } });
    isOpen = false;
    // A click with no detail comes from a keyboard. A pointer leaves the focus on the board.
    if (detail === 0) opener?.focus();
  }

  const keepFocus = (event: MouseEvent): void => event.preventDefault();
</script>

<div class="reactions {layout}">
  {#if room.me.role !== 'spectator'}
    {#if layout !== 'open'}
      <button
        bind:this={opener}
        class={['button icon', { quiet: layout === 'corner' }]}
        aria-label={t.react}
        aria-expanded={isOpen}
        onmousedown={keepFocus}
        onclick={() => (isOpen = !isOpen)}
      >
        <SmilePlus size={20} />
      </button>
    {/if}
    {#if isOpen || layout === 'open'}
      <div class={['row choices', { card: layout !== 'open' }]} role="group" aria-label={t.react}>
        {#each choices as reaction (reaction)}
          <button
            class="button quiet icon"
            aria-label={t.names[reaction]}
            title={t.names[reaction]}
            onmousedown={keepFocus}
            onclick={(event) => send(reaction, event)}
          >
            <Picture name={reaction} size={30} />
          </button>
        {/each}
      </div>
    {/if}
  {/if}
  <div class="row bubbles" aria-live="polite">
    {#each bubbles.shown as bubble (bubble)}
      <p class="row card">
        <!-- In a very large class, a pupil isn't told who everyone is. -->
        {#if memberIn(room.members, bubble.member)}
          <Avatar of={room.member(bubble.member)} size="1.5rem" label={room.nameOf(bubble.member)} />
        {/if}
        <span class="for-readers">{t.names[bubble.reaction]}</span>
        <Picture name={bubble.reaction} size={28} />
      </p>
    {/each}
  </div>
</div>

<style>
  .reactions {
    position: relative;
  }

  .corner {
    min-width: 2.625rem;
    min-height: 2.625rem;
    margin-block-start: 0.25rem;
    margin-inline-start: auto;
  }

  .choices {
    justify-content: center;
  }

  .choices.card,
  .bubbles {
    position: absolute;
    z-index: 9;
    inset-inline-end: 0;
    bottom: 100%;
  }

  /* Over the scores, and clear of the clock and the board. */
  .corner :is(.choices, .bubbles) {
    top: 100%;
    bottom: auto;
  }

  .controls .choices {
    inset-inline-end: -5rem;
  }

  .bubbles {
    gap: 0.25rem;
    pointer-events: none;
  }

  .open .bubbles {
    inset-inline-end: auto;
    bottom: 0.2rem;
    flex-direction: column;
  }

  .card {
    gap: 0.25rem;
    width: max-content;
    padding: 0.15rem 0.35rem;
    border-radius: 2rem;
    box-shadow: var(--shadow);
    animation: bubble 260ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  @keyframes bubble {
    from {
      transform: scale(0.5);
    }
  }
</style>
