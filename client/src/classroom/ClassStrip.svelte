<script lang="ts">
  import { HALL } from '@gridhall/shared/room/class/state';
  import type { PupilView } from '@gridhall/shared/room/class/views/view';
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import { untrack } from 'svelte';
  import { roundName } from '../activities/cards';
  import { lessonText as t } from '../i18n/generated/frame';
  import type { RoomState } from '../room/room-state.svelte';
  import { TableClock } from '../room/table-clock.svelte';
  import { messages } from '../ui/messages.svelte';
  import { classOf, isHomeworkClosed, sayRoundOf } from './class-state';

  /** Above an activity's screen: where in the lesson this is, and the way on or back. */
  const { room }: { room: RoomState } = $props();
  const clock = new TableClock(untrack(() => room));
  const { current, roundCount, sitting } = $derived(classOf(room));
  const isPractice = $derived(sitting?.kind === 'practice');
  const isClosed = $derived(isHomeworkClosed(room, clock));
  const seat = $derived(room.view.seat.classroom);
  const pupil = $derived(seat?.kind === 'pupil' ? seat : null);
  const homework = $derived(pupil?.homework);
  const where = $derived.by(() => {
    if (isClosed) return [t.pupil.closed];
    if (isPractice) return [t.pupil.practice];
    if (homework) return [t.pupil.homework, sayRoundOf(homework.begun, homework.rounds.length)];
    const maker = pupil?.swap && makerOf(pupil.swap);
    return [
      current && sayRoundOf(current.position + 1, roundCount),
      pupil?.group && t.group({ number: pupil.group.index + 1 }),
      maker || (current && roundName(current.round)),
    ];
  });
  const refusedName = $derived(pupil?.refusedName);
  let heldBefore = untrack(() => pupil?.held.length ?? 0);

  function makerOf({ isStandIn, isOwn, group }: NonNullable<PupilView['swap']>): string | false {
    if (isStandIn) return t.standIn;
    return isOwn ? t.ownWork : group !== null && t.madeBy({ group: group + 1 });
  }

  $effect(() => {
    if (refusedName) untrack(() => messages.warn(t.nameRefused({ name: refusedName })));
  });
  $effect(() => {
    const held = pupil?.held ?? [];
    const [fresh] = held.slice(heldBefore);
    heldBefore = held.length;
    if (fresh) untrack(() => messages.say(t.held({ text: fresh })));
  });
</script>

<div class="strip row">
  {#if seat?.kind === 'host'}
    <button class="button small primary" onclick={() => room.session.teach({ type: 'visit', table: HALL })}>
      <ArrowLeft class="follows-text" size={16} />{t.backToDashboard}
    </button>
  {/if}
  <p>{where.filter(Boolean).join(' · ')}</p>
  {#if homework && !homework.isPlaying && !isClosed}
    <button class="button small primary" onclick={() => room.session.send({ type: 'next-homework' })}>
      {isPractice
        ? t.pupil.practised
        : homework.begun < homework.rounds.length
          ? t.pupil.next
          : t.pupil.finish}
    </button>
  {/if}
</div>

<style>
  .strip {
    justify-content: center;
    padding: 0.27rem 0.75rem;
    background: var(--action-soft);
    font-size: 0.875rem;
    line-height: 1.25;
    text-align: center;
  }

  button {
    flex: none;
  }
</style>
