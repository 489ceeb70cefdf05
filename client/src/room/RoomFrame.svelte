<script lang="ts">
  import { spacedCode } from '@gridhall/shared/room/code';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Link from '@lucide/svelte/icons/link';
  import Lock from '@lucide/svelte/icons/lock';
  import { onMount, type Snippet } from 'svelte';
  import { cardOf } from '../activities/cards';
  import { noteVisit } from '../device/recent-rooms';
  import { roomText as t } from '../i18n/generated/frame';
  import Avatar from '../ui/Avatar.svelte';
  import Logo from '../ui/Logo.svelte';
  import { keepFocus } from './keep-focus';
  import OfflineNote from './OfflineNote.svelte';
  import RoomBanners from './RoomBanners.svelte';
  import type { RoomState } from './room-state.svelte';
  import SaveStatus from './SaveStatus.svelte';

  /** What every activity's screen sits in. */
  interface Props {
    room: RoomState;
    /** For the tab and the list of recent rooms; null where the activity has none. */
    title?: string | null;
    /** Each new one is shown from its top. */
    phase?: string;
    heading?: Snippet | undefined;
    actions?: Snippet | undefined;
    children: Snippet;
  }

  const MOST_FACES = 3;

  const { room, title = null, phase = '', heading, actions, children }: Props = $props();
  const code = $derived(room.view.room.code);
  const activity = $derived(room.view.table.activity);
  const { name, short } = $derived(cardOf(activity).text());
  const ActivityIcon = $derived(cardOf(activity).icon);
  // In a class, only one's own group.
  const company = $derived.by(() => {
    const own = room.view.seat.classroom;
    return own
      ? room.present.filter(({ id }) => own.kind === 'pupil' && own.group?.members.includes(id))
      : room.present;
  });
  const faces = $derived([room.me, ...company.filter(({ id }) => id !== room.me.id)]);
  const shownTitle = $derived(room.classroom?.title ?? title);
  const kind = $derived(room.classroom ? 'class' : activity);
  const scene = $derived(`${room.view.table.round} ${phase}`);
  let main: HTMLElement;
  let top: HTMLElement;

  $effect(() => noteVisit(code, kind, shownTitle));
  $effect(() => {
    if (scene) main.scrollTo(0, 0);
  });
  onMount(() => {
    room.hasScreen = true;
    return () => (room.hasScreen = false);
  });
  onMount(() => {
    // A screen reader is told of a new screen only by where the focus goes.
    if (document.activeElement === document.body) top.focus({ preventScroll: true });
    return keepFocus(() => {
      const gridInPlay = main.querySelector<HTMLElement>('[role=grid][aria-activedescendant]');
      (gridInPlay ?? top).focus({ preventScroll: true });
    });
  });
</script>

<svelte:head><title>{title || name} · Gridhall</title></svelte:head>

<div class="frame">
  <header class="row">
    <Logo compact />
    {@render heading?.()}
    <SaveStatus {room} />
    <button
      class="faces row"
      aria-label={t.people.button({ present: faces.length })}
      onclick={() => (room.dialog = 'people')}
    >
      {#each faces.slice(0, MOST_FACES) as member (member.id)}<Avatar of={member} />{/each}
      {#if faces.length > MOST_FACES}<span class="more">+{faces.length - MOST_FACES}</span>{/if}
    </button>
    {#if !room.classroom}
      <button
        class="button"
        aria-label={t.switcher.button({ current: short })}
        onclick={() => (room.dialog = 'activities')}
      >
        <ActivityIcon size={18} /><span class="wide">{short}</span><ChevronDown size={14} />
      </button>
    {/if}{#if !room.isPupil}
      <button class="button" onclick={() => (room.dialog = 'invite')}>
        {#if room.view.room.locked}<Lock size={18} />{:else}<Link size={18} />{/if}
        <span class={['invite', { crowded: faces.length > 1 || room.classroom }]}>
          {t.invite.button}<span class="wide">&nbsp;· {spacedCode(code)}</span>
        </span>
      </button>
    {/if}
    {@render actions?.()}
    <OfflineNote {room} />
  </header>
  <main bind:this={main}>
    <h1 class="for-readers" tabindex="-1" bind:this={top}>{name}</h1>
    <RoomBanners {room} />
    {@render children()}
  </main>
</div>

<style>
  .frame {
    display: flex;
    flex-direction: column;
    height: 100dvh;
  }

  header {
    position: relative;
    gap: 0.75rem;
    padding: 0.65rem 1.5rem;
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }

  header > :global(.button) {
    flex: none;
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
  }

  .faces {
    flex: none;
    gap: 0;
    min-height: 2.625rem;
    margin-inline-start: auto;
    padding-inline: 0.5rem 0.2rem;
    border-radius: 1.5rem;
  }

  .faces > :global(.avatar) {
    margin-inline-start: -0.4rem;
    box-shadow: 0 0 0 2px var(--card);
  }

  .more {
    margin-inline-start: 0.2rem;
    font-size: 0.875rem;
    font-weight: 500;
  }

  @media (max-width: 44rem) {
    header {
      gap: 0.4rem;
      padding: 0.35rem 0.75rem;
    }

    header > .button {
      gap: 0.25rem;
      padding-inline: 0.55rem;
    }

    .wide {
      display: none;
    }
  }

  /* Someone alone needs this word most, and has the room for it. */
  @media (max-width: 25rem) {
    .invite.crowded {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }

  @media (max-width: 22rem) {
    .invite {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }
</style>
