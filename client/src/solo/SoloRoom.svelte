<script lang="ts">
  import type { Refusal } from '@gridhall/shared/core/result';
  import type { Profile } from '@gridhall/shared/room/profile';
  import type { SoloPuzzle } from '@gridhall/shared/solo/puzzles';
  import { Session } from '@gridhall/shared/sync/session';
  import { onMount } from 'svelte';
  import { deviceOutbox } from '../device/outbox';
  import { deviceStorage } from '../device/storage';
  import { connectionTo, until } from '../headless/rooms';
  import { roomText } from '../i18n/generated/frame';
  import { soloText as t } from '../i18n/generated/solo';
  import { predictors } from '../room/follow-activity';
  import { followUpgrades } from '../room/follow-upgrades';
  import { askRoom } from '../room/live-requests';
  import Room from '../room/Room.svelte';
  import { RoomState } from '../room/room-state.svelte';
  import { stayConnected } from '../room/stay-connected';
  import { BASE, router } from '../router.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import LazyPage from '../ui/LazyPage.svelte';
  import Loading from '../ui/Loading.svelte';
  import type { Help } from './help';
  import { Outing, type Challenge } from './outing.svelte';
  import { forgetSoloSeat, keepSoloSeat, takeSoloSeat, type SoloSeat } from './slots';

  /** Sits down in one of this device's own rooms, and has the server put a puzzle on its table. */
  const { puzzle, challenge, help }: { puzzle: SoloPuzzle; challenge?: Challenge | undefined; help?: Help } =
    $props();
  const stops: (() => void)[] = [];
  let hasLeft = false;
  let opened = $state.raw<{ room: RoomState; round: number } | null>(null);
  let refusal = $state.raw<Refusal | null>(null);
  let replace = $state<(() => void) | null>(null);
  let isSlow = $state(false);

  const startAgain = (): void => router.go(location.href.slice(BASE.length), { replace: true });

  async function sitDown(taken: SoloSeat): Promise<RoomState | null> {
    const { seat } = taken;
    const session = new Session({
      ...connectionTo({ url: BASE, ...taken }),
      predictors,
      outbox: deviceOutbox(seat),
      mustExist: true,
    });
    const onChange = (): void => {
      isSlow = session.status === 'reconnecting';
      const { denial } = session;
      if (!denial) return;
      // Nothing is lost with a room that has expired, since progress is kept elsewhere.
      const isGone = ['room-not-found', 'room-deleted', 'room-damaged', 'unknown-seat'].includes(denial.code);
      if (!isGone) return void (refusal = denial);
      forgetSoloSeat(puzzle);
      startAgain();
    };
    stops.push(session.on({ change: onChange }), stayConnected(session), followUpgrades(session), () =>
      setTimeout(() => session.close()),
    );
    // Moves that were made offline belong to the puzzle that is there now.
    await until(session, ({ view, pendingCount }) => view && pendingCount === 0).catch(() => undefined);
    return session.view && !session.denial && !hasLeft ? new RoomState(session, session.view, seat) : null;
  }

  /** Each room draws its own animal, and one player should be one animal in all of theirs. */
  function keepLook({ me: { animal, colour }, session }: RoomState): void {
    const profile = deviceStorage.get<Pick<Profile, 'animal' | 'colour'>>('solo-look');
    if (!profile) deviceStorage.set('solo-look', { animal, colour });
    else if (profile.animal !== animal || profile.colour !== colour)
      session.send({ type: 'set-profile', profile });
  }

  async function open(): Promise<void> {
    const taken = await takeSoloSeat(puzzle);
    if (!taken.ok) return void (refusal = taken.refusal);
    const room = hasLeft ? null : await sitDown(taken.value);
    if (!room) return;
    keepLook(room);
    // A level is a few moves, which nobody would miss.
    await start(room, taken.value, puzzle.kind !== 'level');
  }

  async function start(room: RoomState, taken: SoloSeat, isCareful: boolean): Promise<void> {
    replace = null;
    const started = await askRoom<{ round: number }>(room, 'solo', { puzzle, isCareful });
    if (!started.ok) {
      if (started.refusal.code === 'half-played') replace = () => void start(room, taken, false);
      else refusal = started.refusal;
      return;
    }
    keepSoloSeat(puzzle, taken);
    room.solo = new Outing(room, puzzle, challenge, help);
    opened = { room, round: started.value.round };
  }

  onMount(() => {
    void open();
    return () => {
      hasLeft = true;
      for (const stop of stops) stop();
    };
  });
</script>

{#if refusal}
  <LazyPage load={() => import('./NotOpened.svelte')} props={{ refusal, onretry: startAgain }} />
{:else if replace}
  <LazyPage load={() => import('./HalfPlayed.svelte')} props={{ puzzle, onreplace: replace }} />
{:else if !opened || opened.room.view.table.round < opened.round}
  <Loading text={isSlow ? roomText.stillJoining : undefined} isStuck={isSlow} />
{:else if opened.room.view.table.round > opened.round}
  <DeadEnd title={t.elsewhere.title} advice={t.elsewhere.advice}>
    <button class="button primary" onclick={startAgain}>{t.elsewhere.deed}</button>
  </DeadEnd>
{:else}
  <Room room={opened.room} />
{/if}
