<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { sayDate } from '../i18n/dictionary';
  import { teachingText } from '../i18n/teaching';
  import type { RoomState } from '../room/room-state.svelte';
  import RoomFrame from '../room/RoomFrame.svelte';
  import { lazy, prefetch } from '../ui/lazy';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import Attention from './Attention.svelte';
  import Controls from './Controls.svelte';
  import DeskCard from './DeskCard.svelte';
  import Groups from './Groups.svelte';
  import JoinCard from './JoinCard.svelte';
  import LessonCard from './LessonCard.svelte';
  import { Teacher } from './teacher.svelte';

  const DIALOGS = {
    lesson: () => import('./LessonDialog.svelte'),
    settings: () => import('./ClassSettings.svelte'),
    report: () => import('./ReportDialog.svelte'),
    homework: () => import('./HomeworkDialog.svelte'),
  };
  const loadPupil = lazy(() => import('./PupilDialog.svelte'));
  /** With more desks than this, each is small and shows no letters. */
  const MOST_LARGE_DESKS = 9;
  /** A teacher needs to read what is being built. */
  const MOST_LARGE_DRAFTS = 40;

  const { room }: { room: RoomState } = $props();
  const teacher = new Teacher(untrack(() => room));
  const { desks } = $derived(teacher);
  const { homeworkUntil } = $derived(teacher.classroom);
  const hasRound = $derived(teacher.classroom.current !== null);
  const isBuilding = $derived(teacher.classroom.current?.round.activity === 'build');
  const isSmall = $derived(desks.length > (isBuilding ? MOST_LARGE_DRAFTS : MOST_LARGE_DESKS));
  const chosen = $derived(teacher.pupils.find(({ id }) => id === teacher.chosen));

  onMount(() => prefetch(loadPupil, ...Object.values(DIALOGS)));
</script>

{#snippet heading()}<bdi class="clip title">{teacher.classroom.title}</bdi>{/snippet}

<RoomFrame {room} {heading}>
  <div class="dashboard">
    <div class="controls"><Controls {teacher} /></div>
    <div class={['stack door', { last: hasRound && desks.length > 0 }]}>
      <JoinCard {room} />
      <LessonCard {teacher} />
    </div>
    <div class="stack middle">
      {#if homeworkUntil !== null}
        <button class="note homework" onclick={() => (teacher.dialog = 'homework')}>
          {teachingText.homework[homeworkUntil > teacher.now ? 'isOpen' : 'hasClosed'](
            sayDate(homeworkUntil),
          )}
        </button>
      {/if}
      {#if !hasRound}
        <Groups {teacher} isNarrow={false} />
      {:else if desks.length === 0}
        <p class="card hint">{teachingText.tables.nobody}</p>
      {:else}
        <h2 class="for-readers">{teachingText.tables.label}</h2>
        <ul
          class={['desks', { small: isSmall, few: desks.length <= 4 }]}
          aria-label={teachingText.tables.label}
        >
          {#each desks as desk (desk.key)}<DeskCard {teacher} {desk} {isSmall} />{/each}
        </ul>
      {/if}
    </div>
    <div class="stack side">
      <Attention {teacher} />
      {#if hasRound}<Groups {teacher} isNarrow />{/if}
    </div>
  </div>
</RoomFrame>
{#key teacher.dialog}
  {#if teacher.dialog}<LazyDialog
      load={DIALOGS[teacher.dialog]}
      props={{ teacher, onclose: () => (teacher.dialog = null) }}
    />{/if}
{/key}
{#if chosen}<LazyDialog
    load={loadPupil}
    props={{ teacher, pupil: chosen, onclose: () => (teacher.chosen = null) }}
  />{/if}

<style>
  .title {
    font-weight: 600;
  }

  .dashboard {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    padding: 0.75rem;
  }

  .homework {
    background: var(--action-soft);
    font-weight: 500;
    text-align: start;
  }

  .desks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11.5rem, 47%), 1fr));
    gap: 0.75rem;
  }

  .few {
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 47%), 1fr));
  }

  .small {
    grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
    gap: 0.4rem;
  }

  @media (width < 62rem) {
    .door.last {
      order: 1;
    }
  }

  @media (width >= 62rem) {
    .dashboard {
      display: grid;
      grid-template-columns: 17.5rem minmax(0, 1fr) auto;
      gap: 0;
      align-items: start;
      padding: 0 1.5rem 1.5rem;
    }

    .controls {
      position: sticky;
      top: 0;
      z-index: 5;
      grid-column: 1 / -1;
      padding-block: 0.85rem;
      background: var(--paper);
    }

    .middle {
      margin-left: 1rem;
    }

    /* Set on the cards, so that the column takes no room when it has none. */
    .side > :global(*) {
      width: 18rem;
      margin-left: 1rem;
    }
  }
</style>
