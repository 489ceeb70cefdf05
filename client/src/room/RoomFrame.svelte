<script lang="ts">
  import { spacedCode } from '@gridhall/shared/room/code';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Link from '@lucide/svelte/icons/link';
  import Lock from '@lucide/svelte/icons/lock';
  import Menu from '@lucide/svelte/icons/menu';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { onMount, type Snippet } from 'svelte';
  import { cardOf } from '../activities/cards';
  import { noteVisit } from '../device/recent-rooms';
  import { roomText as t } from '../i18n/generated/frame';
  import Avatar from '../ui/Avatar.svelte';
  import { lazy } from '../ui/lazy';
  import LazyPart from '../ui/LazyPart.svelte';
  import Logo from '../ui/Logo.svelte';
  import Picture from '../ui/Picture.svelte';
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
    /** For a game. While it is `playing`, a phone folds the header into one button. */
    stage?: 'waiting' | 'playing' | undefined;
    /** For a screen that lays the reactions out itself. */
    hasOwnReactions?: boolean;
    heading?: Snippet | undefined;
    actions?: Snippet | undefined;
    children: Snippet;
  }

  const MOST_FACES = 3;
  const loadReactions = lazy(() => import('./party/Reactions.svelte'));
  const loadBigScreen = lazy(() => import('./party/BigScreen.svelte'));

  const {
    room,
    title = null,
    phase = '',
    stage,
    hasOwnReactions = false,
    heading,
    actions,
    children,
  }: Props = $props();
  const code = $derived(room.view.room.code);
  const activity = $derived(room.view.table.activity);
  const { name, short } = $derived(cardOf(activity).text());
  // In a class, only one's own group.
  const company = $derived.by(() => {
    const own = room.view.seat.classroom;
    return own
      ? room.present.filter(({ id }) => own.kind === 'pupil' && own.group?.members.includes(id))
      : room.present;
  });
  const faces = $derived([room.me, ...company.filter(({ id }) => id !== room.me.id)]);
  const shownTitle = $derived(room.classroom?.title ?? title);
  const kind = $derived(room.classroom ? 'class' : room.cup ? 'lounge' : activity);
  const scene = $derived(`${room.view.table.round} ${phase}`);
  const hasReactions = $derived(stage && !hasOwnReactions && !room.classroom && room.seated.length > 1);
  /** The scene in which the menu was opened, so that the next one starts with it shut. */
  let unfolded = $state('');
  let main: HTMLElement;
  let top: HTMLElement;

  $effect(() => {
    // A sitting is found through its class, and leaves nothing on a shared device.
    if (!room.classroom?.sitting && !room.solo) noteVisit(code, kind, shownTitle);
  });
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

<svelte:head><title>{room.solo?.title ?? (shownTitle || name)} · Gridhall</title></svelte:head>

<div class={['frame', { stage, folded: stage === 'playing' && unfolded !== scene }]}>
  <header class="row">
    <Logo compact />
    {@render heading?.()}
    <SaveStatus {room} />
    {#if room.solo}<room.solo.Heading outing={room.solo} />{:else}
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
          <Picture name={cardOf(activity).picture} size={22} /><span class="wide">{short}</span><ChevronDown
            size={14}
          />
        </button>
      {/if}{#if !room.isPupil}
        <button class="button" onclick={() => (room.dialog = 'invite')}>
          {#if room.view.room.locked}<Lock size={18} />{:else}<Link size={18} />{/if}
          <span class={['invite', { crowded: faces.length > 1 || room.classroom }]}>
            {t.invite.button}<span class="wide">&nbsp;· <bdi>{spacedCode(room.codeToGive)}</bdi></span>
          </span>
        </button>
      {/if}
    {/if}
    {@render actions?.()}
  </header>
  <OfflineNote {room} />
  <div class="body">
    <main bind:this={main}>
      <h1 class="for-readers" tabindex="-1" bind:this={top}>
        {room.isPupil && activity === 'class' ? shownTitle : name}
      </h1>
      <RoomBanners {room} />
      <div class="corners row">
        {#if stage === 'playing'}
          <button
            class="button icon quiet menu"
            aria-label={t.menu}
            aria-expanded={unfolded === scene}
            onclick={() => (unfolded = unfolded === scene ? '' : scene)}
          >
            {#if room.status === 'reconnecting'}<WifiOff size={22} color="var(--gold)" />{:else}<Menu
                size={22}
              />{/if}
          </button>
        {/if}
        {#if hasReactions}<LazyPart load={loadReactions} props={{ room }} />{/if}
      </div>
      {@render children()}
    </main>
    {#if stage && room.me.role === 'spectator' && !room.classroom}<LazyPart
        load={loadBigScreen}
        props={{ room }}
      />{/if}
  </div>
</div>

<style>
  .frame {
    position: relative;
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

  .stage header {
    border-color: transparent;
    background: none;
  }

  /* On the stage, the connection shows only when something is wrong. */
  .stage header > :global(:is(.saved, .saving)) {
    display: none;
  }

  .body {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  /* It takes no height: a game leaves its top corners free. */
  .corners {
    position: relative;
    z-index: 9;
    flex: none;
    align-items: start;
    height: 0;
    padding-inline: 0.2rem;
  }

  .menu {
    display: none;
  }

  @media (width < 44rem), (height < 30rem) {
    .folded header {
      display: none;
    }

    .menu {
      display: inline-flex;
      margin-top: 0.25rem;
    }
  }

  main {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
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
