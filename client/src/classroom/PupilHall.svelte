<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pause from '@lucide/svelte/icons/pause';
  import { untrack } from 'svelte';
  import { cardOf, roundName } from '../activities/cards';
  import { sayDate } from '../i18n/formats';
  import { hallText as t } from '../i18n/generated/pupils';
  import { lessonText } from '../i18n/generated/frame';
  import NameRequest from '../room/dialogs/NameRequest.svelte';
  import type { RoomState } from '../room/room-state.svelte';
  import RoomFrame from '../room/RoomFrame.svelte';
  import { TableClock } from '../room/table-clock.svelte';
  import { BASE, router } from '../router.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import LanguageSwitch from '../ui/LanguageSwitch.svelte';
  import Picture from '../ui/Picture.svelte';
  import { classOf, closingTime, isHomeworkClosed, seatOf } from './class-state';

  const { room }: { room: RoomState } = $props();
  const clock = new TableClock(untrack(() => room));
  const { title, phase, settings, sitting } = $derived(classOf(room));
  const homeworkUntil = $derived(closingTime(room));
  const { group, total, homework, askedName, refusedName } = $derived(seatOf(room, 'pupil'));
  const isClosed = $derived(isHomeworkClosed(room, clock));
  const done = $derived(homework ? homework.begun - Number(homework.isPlaying) : 0);
  /** Work handed in under a generated name can't be traced to anyone. */
  const needsName = $derived(phase === 'homework' && settings.typedNames && !room.me.name && !askedName);
  const headline = $derived(
    {
      waiting: t.waiting,
      playing: t.between,
      results: t.between,
      paused: t.paused,
      finished: t.finished,
      homework: lessonText.pupil.homework,
    }[phase],
  );

  // A practice is one round, so it needs no list of them before it or after it.
  $effect(() => {
    if (sitting?.kind !== 'practice' || !homework) return;
    if (done > 0 || isClosed) router.go(`c/${sitting.classCode}`, { replace: true });
    else untrack(() => room.session.send({ type: 'next-homework' }));
  });
</script>

<RoomFrame {room}>
  <div class="stack hall">
    <p class="hint">{title}</p>
    {#if phase === 'paused'}<span class="pause"><Pause size={44} /></span>{:else}<Avatar
        of={room.me}
        size="5.5rem"
      />{/if}
    <p>{t.youAre} <bdi>{room.nameOf(room.me.id)}</bdi></p>
    <h2 aria-live="polite">{headline}</h2>
    {#if total && (!sitting || room.showsPlace)}
      <div class="card">
        <strong>{t.total({ points: total.points, most: total.most })}</strong>
        {#if room.showsPlace}<p class="hint">{t.place({ place: total.place, of: total.of })}</p>{/if}
      </div>
    {/if}
    {#if needsName && !isClosed}<p class="hint">{t.nameFirst}</p>{/if}
    {#if !sitting && phase !== 'paused' && phase !== 'finished' && (!room.me.name || refusedName)}<NameRequest
        {room}
      />{/if}
    {#if homework && homeworkUntil !== null}
      <ol class="card stack">
        {#each homework.rounds as round, position (position)}
          <li class="row">
            <Picture name={cardOf(round.activity).picture} size={22} /><span class="grow">
              {roundName(round)}
            </span>
            {#if position < done}<Check size={18} color="var(--good)" role="img" aria-label={t.done} />{/if}
          </li>
        {/each}
      </ol>
      {#if done === homework.rounds.length}
        <p class="note">{t.allDone}</p>
      {:else if isClosed}
        <p class="note problem">{lessonText.pupil.closed}</p>
      {:else}
        <button
          class="button primary large"
          disabled={needsName}
          onclick={() => room.session.send({ type: 'next-homework' })}
        >
          {homework.begun > 0 ? t.carryOn : t.start}
        </button>
        <p class="hint">{(sitting ? t.untilAnywhere : t.until)({ date: sayDate(homeworkUntil) })}</p>
      {/if}
    {:else if group && phase !== 'paused'}
      <section class="card stack">
        <h3>{lessonText.group({ number: group.index + 1 })}</h3>
        <ul class="row wrap">
          {#each group.members as member (member)}
            <li class="row"><Avatar of={room.member(member)} size="1.6rem" />{room.nameOf(member)}</li>
          {/each}
        </ul>
      </section>
    {/if}
    {#if sitting && (phase === 'finished' || phase === 'homework')}
      <a class="button" href="{BASE}c/{sitting.classCode}" onclick={router.follow}>{t.ownPage}</a>
    {/if}
    {#if phase !== 'paused'}<div class="language"><LanguageSwitch /></div>{/if}
  </div>
</RoomFrame>

<style>
  .hall {
    width: 100%;
    max-width: 26rem;
    margin: auto;
    padding: 1rem 1rem 3rem;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .hall > :global(.avatar),
  .language,
  .pause {
    align-self: center;
  }

  .pause {
    display: grid;
    place-items: center;
    width: 5.5rem;
    height: 5.5rem;
    border-radius: 50%;
    background: var(--gold);
    color: #1f2433;
  }

  bdi,
  strong {
    font-size: 1.25rem;
    font-weight: 600;
  }

  h2 {
    font-size: 1.5rem;
    line-height: 1.2;
    text-wrap: balance;
  }

  ol {
    text-align: start;
  }

  ul {
    gap: 0.5rem 1rem;
    justify-content: center;
  }
</style>
