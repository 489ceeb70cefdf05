<script lang="ts">
  import { isPupil, isRunning } from '@gridhall/shared/room/class/state';
  import { onMount, untrack } from 'svelte';
  import { LESSON_CARDS, lessonCardOf, roundName } from '../activities/cards';
  import { lessonText, roomText } from '../i18n/generated/frame';
  import { projectorText as t } from '../i18n/generated/pupils';
  import type { RoomState } from '../room/room-state.svelte';
  import { minutesAndSeconds, TableClock } from '../room/table-clock.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import { prefetch } from '../ui/lazy';
  import LazyPart from '../ui/LazyPart.svelte';
  import { classOf, sayRoundOf, seatOf, secondsLeft, serverNow } from './class-state';
  import JoinCard from './JoinCard.svelte';

  const MOST_NAMES = 40;

  const { room }: { room: RoomState } = $props();
  const clock = new TableClock(untrack(() => room));
  const { title, phase, current, roundCount } = $derived(classOf(room));
  const view = $derived(seatOf(room, 'projector'));
  const { top, progress } = $derived(view);
  const scene = $derived(view.hasScene && current && lessonCardOf(current.round).scene);
  const liveScene = $derived(current && lessonCardOf(current.round).liveScene);
  const seconds = $derived(secondsLeft(view.clock, serverNow(room, clock)));
  const arrivals = $derived(room.present.filter(isPupil).slice(-MOST_NAMES));

  onMount(() => prefetch(...LESSON_CARDS.flatMap((card) => card.scene ?? card.liveScene ?? [])));
</script>

<svelte:head><title>{title} · Gridhall</title></svelte:head>

<main class="stage">
  <div class="join"><JoinCard {room} /></div>
  <div class="stack news">
    {#if current}<p class="muted">{sayRoundOf(current.position + 1, roundCount)}</p>{/if}
    <h1>
      {phase === 'paused'
        ? t.paused
        : current
          ? roundName(current.round)
          : phase === 'finished'
            ? t.wellDone
            : title}
    </h1>
    {#if current && !isRunning(classOf(room))}<p role="status">{t.roundOver}</p>{/if}
    {#if room.status === 'reconnecting'}<p class="muted" role="status">{roomText.status.reconnecting}</p>{/if}
    {#if scene}
      <LazyPart load={scene} props={{ room }} />
    {:else if current}
      {#if seconds !== null}<p class="clock" role="timer">{minutesAndSeconds(seconds)}</p>{/if}
      {#if liveScene && view.liveScene}
        <LazyPart load={liveScene} props={{ scene: view.liveScene }} />
        <p>{t.finished({ done: view.finished, all: view.playing })}</p>
      {:else if progress !== null}
        <div
          class="track"
          role="progressbar"
          aria-label={t.progress}
          aria-valuenow={Math.round(progress * 100)}
        >
          <span style:width="{progress * 100}%"></span>
        </div>
        <p>{t.finished({ done: view.finished, all: view.playing })}</p>
      {/if}
    {:else if phase === 'waiting'}
      <ul class="row wrap arrivals">
        {#each arrivals as pupil (pupil.id)}<li class="row">
            <Avatar of={pupil} size="1.5em" /><bdi>{room.nameOf(pupil.id)}</bdi>
          </li>{/each}
      </ul>
    {/if}
    {#if !scene && top.pupils.length > 0}
      <ol class="card stack top" aria-label={t.top}>
        {#if top.groups.length > 0}
          {#each top.groups as { group, place, points } (group)}
            <li class="row">
              <span class="place">{place}</span><span class="grow">
                {lessonText.group({ number: group + 1 })}
              </span><b>
                {points}
              </b>
            </li>
          {/each}
        {:else}
          {#each top.pupils as { member, place, points } (member)}
            <li class="row">
              <span class="place">{place}</span><Avatar of={room.member(member)} size="1.5em" /><bdi
                class="grow clip"
              >
                {room.nameOf(member)}
              </bdi><b>{points}</b>
            </li>
          {/each}
        {/if}
      </ol>
    {/if}
  </div>
</main>

<style>
  /* Everything is sized by the screen, so that it reads from the back row at any resolution. */
  main {
    display: flex;
    flex-wrap: wrap;
    gap: 1em 1.5em;
    align-items: center;
    justify-content: center;
    min-height: 100dvh;
    padding: 0.8em 1.2em;
    font-size: max(1.1rem, min(2.5vw, 4.2vh));
  }

  .join {
    flex: 0 1 13.5em;
  }

  .news {
    flex: 1 1 14em;
    gap: 0.4em;
    align-items: center;
    min-width: 0;
    text-align: center;
  }

  h1 {
    font-size: 1.9em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .muted {
    color: var(--muted);
  }

  .clock {
    font-size: 4em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }

  .track {
    width: 100%;
    height: 0.9em;
    border-radius: 1em;
    background: var(--line);
    overflow: hidden;
  }

  .track span {
    display: block;
    height: 100%;
    background: var(--action);
    transition: width 400ms;
  }

  .arrivals {
    gap: 0.4em 0.9em;
    justify-content: center;
    font-size: 0.7em;
  }

  .top {
    gap: 0.3em;
    width: min(100%, 17em);
    padding: 0.5em 0.8em;
    text-align: start;
  }

  .top li {
    gap: 0.5em;
  }

  .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: var(--gold);
    color: #1f2433;
    font-weight: 700;
  }
</style>
