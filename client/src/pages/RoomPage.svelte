<script lang="ts">
  import type { Denial, Trouble } from '@gridhall/shared/protocol/messages';
  import { parseCode } from '@gridhall/shared/room/code';
  import { Session } from '@gridhall/shared/sync/session';
  import { onMount } from 'svelte';
  import { deviceOutbox } from '../device/outbox';
  import { forgetRoom, recentRooms } from '../device/recent-rooms';
  import {
    carrySeats,
    dropUnusedSeat,
    hasTabSeat,
    keepLinkedSeat,
    noteSeat,
    otherSeats,
    seatFor,
    watchForOtherTabs,
  } from '../device/seats';
  import { connectionTo } from '../headless/rooms';
  import { roomText as t } from '../i18n/generated/frame';
  import { explain } from '../i18n/refusals';
  import { predictors } from '../room/follow-activity';
  import { followUpgrades } from '../room/follow-upgrades';
  import { joinAsSomeoneElse } from '../room/open-room';
  import Room from '../room/Room.svelte';
  import { RoomState } from '../room/room-state.svelte';
  import { stayConnected } from '../room/stay-connected';
  import { BASE, router } from '../router.svelte';
  import LazyPage from '../ui/LazyPage.svelte';
  import Loading from '../ui/Loading.svelte';
  import Picture from '../ui/Picture.svelte';

  const GONE_FOR_GOOD: readonly Denial['code'][] = [
    'removed',
    'seat-moved',
    'room-not-found',
    'room-deleted',
  ];

  /** No other seat would fare better. */
  const WHOLE_ROOM: readonly Denial['code'][] = ['room-not-found', 'room-deleted', 'room-damaged'];
  const NEVER_SEATED: readonly Denial['code'][] = ['room-locked', 'room-full', 'homework-closed'];

  const { typedCode, isProjector }: { typedCode: string; isProjector: boolean } = $props();
  let room = $state.raw<RoomState | null>(null);
  let denial = $state.raw<Exclude<Denial, { code: 'seated-before' | 'card-needed' }> | null>(null);
  /** For a tab that is turned away, in a browser which has another seat here. */
  let goBack = $state<(() => void) | undefined>();
  let isSlow = $state(false);
  let trouble = $state.raw<Trouble | null>(null);

  onMount(() => {
    const code = parseCode(typedCode.replaceAll('%20', ''));
    if (!code) {
      denial = { code: 'room-not-found' };
      return;
    }
    const privateSeat = /^#seat=(.+)/.exec(location.hash)?.[1];
    // A projector is a member of its own, let in by the host's seat on the same device.
    const seat = isProjector ? seatFor(`${code}:projector`) : (privateSeat ?? seatFor(code));
    // The room may have changed its code while this browser was away.
    const formerCodes = hasTabSeat(code) ? [] : recentRooms().map((recent) => recent.code);
    const session = new Session({
      ...connectionTo({ url: BASE, code, seat }),
      fewMembers: true,
      predictors,
      ...(isProjector
        ? { sponsor: seatFor(code) }
        : { outbox: deviceOutbox(seat), mustExist: Boolean(privateSeat), formerCodes }),
    });
    const stops = [stayConnected(session), followUpgrades(session)];
    let knownCode = code;

    function sitDown(seated: RoomState): void {
      room = seated;
      followCode(seated.view.room.code);
      if (privateSeat) keepLinkedSeat(knownCode, privateSeat, seated.me.id);
      if (!isProjector && !seated.classroom?.sitting) noteSeat(knownCode, seat, seated.me.id);
      stops.push(watchForOtherTabs(seat, () => (seated.isInOtherTab = true)));
    }

    /** Also takes a private link's secret out of the address bar, where it would be copied as an invitation. */
    function followCode(current: string): void {
      carrySeats(knownCode, current);
      if (current !== knownCode) forgetRoom(knownCode);
      knownCode = current;
      router.readdress(`r/${current}${isProjector ? '/projector' : ''}`);
    }

    function turnAway(reason: Denial): void {
      if (reason.code === 'seated-before') {
        dropUnusedSeat(knownCode, seat);
        carrySeats(reason.formerCode, knownCode);
        forgetRoom(reason.formerCode);
        return router.go(router.path, { replace: true });
      }
      if (reason.code === 'card-needed') {
        dropUnusedSeat(knownCode, seat);
        return router.go(`c/${reason.classCode}#room=${knownCode}`, { replace: true });
      }
      denial = reason;
      if (NEVER_SEATED.includes(reason.code)) dropUnusedSeat(knownCode, seat);
      const [other] = isProjector || WHOLE_ROOM.includes(reason.code) ? [] : otherSeats(knownCode, seat);
      if (other) goBack = () => joinAsSomeoneElse(knownCode, other.seat);
      else if (GONE_FOR_GOOD.includes(reason.code)) forgetRoom(knownCode);
    }

    const stopListening = session.on({
      change() {
        const { view } = session;
        isSlow = session.status === 'reconnecting';
        trouble = session.trouble;
        if (session.denial) return turnAway(session.denial);
        if (!view) return;
        if (!room) sitDown(new RoomState(session, view, seat));
        if (view.room.code !== knownCode) followCode(view.room.code);
      },
    });
    return () => {
      for (const stop of [stopListening, ...stops]) stop();
      // After the fields that save as they are taken down.
      setTimeout(() => session.close());
    };
  });
</script>

{#if denial}
  <LazyPage load={() => import('./Denied.svelte')} props={{ denial, goBack }} />
{:else if room}
  <Room {room} />
{:else}
  <Loading
    text={trouble ? explain(t.troubles, trouble) : isSlow ? t.stillJoining : t.joining}
    isStuck={isSlow}
  />
  <!-- The line is idle during the handshake, so the faces are fetched now. -->
  <Picture name="cat" size={0} />
{/if}
