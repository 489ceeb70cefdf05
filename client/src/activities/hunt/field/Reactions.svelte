<script lang="ts">
  import type { MemberId } from '@gridhall/shared/activities/activity';
  import { REACTION_NAMES, type Reaction } from '@gridhall/shared/activities/hunt/choices';
  import type { HuntCue } from '@gridhall/shared/activities/hunt/types';
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import SmilePlus from '@lucide/svelte/icons/face-slightly-smiling-plus';
  import Flame from '@lucide/svelte/icons/flame';
  import Heart from '@lucide/svelte/icons/heart';
  import PartyPopper from '@lucide/svelte/icons/party-popper';
  import { onMount } from 'svelte';
  import { huntText as t } from '../../../i18n/generated/hunt';
  import type { RoomState } from '../../../room/room-state.svelte';
  import Avatar from '../../../ui/Avatar.svelte';

  const LOOKS = {
    cheer: { Icon: PartyPopper, colour: 'var(--good)' },
    wow: { Icon: Flame, colour: 'var(--gold-ink)' },
    love: { Icon: Heart, colour: 'var(--danger)' },
    stuck: { Icon: CircleQuestionMark, colour: 'var(--action)' },
  };
  const SHOWN_MS = 2500;
  const MOST_SHOWN = 3;

  const { room }: { room: RoomState } = $props();
  let shown = $state.raw<{ member: MemberId; reaction: Reaction }[]>([]);
  let isOpen = $state(false);
  let opener = $state<HTMLElement>();

  function onCue(cue: HuntCue): void {
    if (cue.type !== 'reacted') return;
    shown = [...shown, cue].slice(-MOST_SHOWN);
    setTimeout(() => (shown = shown.filter((one) => one !== cue)), SHOWN_MS);
  }

  function send(reaction: Reaction): void {
    room.session.play({ type: 'react', reaction });
    isOpen = false;
    opener?.focus();
  }

  onMount(() => room.session.on({ cue: (cue) => onCue(cue as HuntCue) }));
</script>

{#if room.me.role !== 'spectator'}
  <button
    bind:this={opener}
    class="button icon"
    aria-label={t.react}
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    <SmilePlus size={20} />
  </button>
{/if}
{#if isOpen}
  <div class="row card choices">
    {#each REACTION_NAMES as reaction (reaction)}
      {const { Icon, colour } = LOOKS[reaction]}
      <button
        class="button quiet icon"
        aria-label={t.reactions[reaction]}
        title={t.reactions[reaction]}
        onclick={() => send(reaction)}
      >
        <Icon size={26} color={colour} />
      </button>
    {/each}
  </div>
{/if}
<div class="stack bubbles" aria-live="polite">
  {#each shown as one (one)}
    {const { Icon, colour } = LOOKS[one.reaction]}
    <p class="row card">
      <Avatar of={room.member(one.member)} size="1.5rem" label={room.nameOf(one.member)} />
      {t.reactions[one.reaction]}
      <Icon size={20} color={colour} />
    </p>
  {/each}
</div>

<style>
  /* Both rise from the row that holds the button. */
  .choices,
  .bubbles {
    position: absolute;
    z-index: 9;
  }

  .choices {
    inset-inline-end: 0;
    bottom: calc(100% + 0.4rem);
  }

  .bubbles {
    bottom: var(--bubble-bottom, 100%);
    inset-inline-start: 0;
    gap: 0.25rem;
    align-items: start;
    pointer-events: none;
  }

  .card {
    gap: 0.35rem;
    padding-block: 0.3rem;
    padding-inline: 0.35rem 0.6rem;
    border-radius: 2rem;
    box-shadow: var(--shadow);
    font-weight: 500;
    animation: bubble 260ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  @keyframes bubble {
    from {
      transform: translateY(1rem) scale(0.6);
    }
  }
</style>
