<script lang="ts">
  import type { Refusal } from '@gridhall/shared/core/result';
  import { onMount, untrack } from 'svelte';
  import { ACTIVITY_NAMES, cardOf, PASTIMES } from '../activities/cards';
  import { surroundings } from '../device/preferences.svelte';
  import { nameOf } from '../i18n/names';
  import { roomText as t } from '../i18n/generated/frame';
  import { addressOfSection, loadMessages } from '../i18n/sections.svelte';
  import { prefetch } from '../ui/lazy';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import LazyPage from '../ui/LazyPage.svelte';
  import { messages } from '../ui/messages.svelte';
  import type { RoomState } from './room-state.svelte';

  const DIALOGS = {
    invite: () => import('./dialogs/InviteDialog.svelte'),
    people: () => import('./dialogs/PeopleDialog.svelte'),
    activities: () => import('./dialogs/ActivityDialog.svelte'),
  };

  const { room }: { room: RoomState } = $props();
  surroundings.isClass = untrack(() => room.classroom !== null);
  const activity = $derived(room.view.table.activity);
  const { screen, section } = $derived(cardOf(activity));

  const loadRefusals = (): Promise<typeof import('./refusal-wording')> => import('./refusal-wording');

  async function warnOf(refusal: Refusal): Promise<void> {
    const { sayRoomRefusal } = await loadRefusals();
    await loadMessages();
    const text = sayRoomRefusal(refusal);
    if (text) messages.warn(text);
  }

  // Before the old screen is taken down, since it may have something to say as it goes.
  $effect.pre(() => {
    if (activity) untrack(() => messages.clear());
  });
  onMount(() => {
    if (room.solo) return prefetch(loadRefusals);
    const names = room.classroom ? ACTIVITY_NAMES : PASTIMES;
    return prefetch(
      loadRefusals,
      ...Object.values(DIALOGS),
      ...names.map(cardOf).flatMap(({ isLarge, screen }) => (isLarge ? [] : screen)),
    );
  });
  onMount(() => {
    let known = room.view.room.members;
    return room.session.on({
      change() {
        const { members } = room.view.room;
        const newcomers = room.classroom ? [] : members.slice(known.length);
        // The header's faces and the lobby's list show it, and a toast would cover the controls.
        for (const member of newcomers) messages.announce(t.arrived({ name: nameOf(member) }));
        if (room.me.role === 'host' && known[room.me.id]?.role !== 'host') messages.say(t.nowHost);
        known = members;
      },
      bug: () => messages.warn(t.bug),
      refused: (refusal) => void warnOf(refusal),
    });
  });
</script>

<svelte:head>
  {#if section && import.meta.env.PROD}<link rel="modulepreload" href={addressOfSection(section)} />{/if}
</svelte:head>

<!-- A draft's screen is for one draft, and a game's screen carries on through its rematches. -->
{#key room.classroom ? `${room.view.table.round} ${room.me.id}` : activity}
  <LazyPage load={screen} props={{ room }} />
{/key}
{#key room.dialog}
  {#if room.dialog}<LazyDialog
      load={DIALOGS[room.dialog]}
      props={{ room, onclose: () => (room.dialog = null) }}
    />{/if}
{/key}
