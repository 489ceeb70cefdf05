<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { LESSON_CARDS, lessonCardOf } from '../../activities/cards';
  import { sayDate } from '../../i18n/formats';
  import { teachingText } from '../../i18n/generated/teaching';
  import type { RoomState } from '../../room/room-state.svelte';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import { fetchComponent, lazy, prefetch } from '../../ui/lazy';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import LazyPart from '../../ui/LazyPart.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Attention from './Attention.svelte';
  import Controls from './Controls.svelte';
  import { arranged, ORDERS, type Order } from './station-order';
  import StationCard from './StationCard.svelte';
  import Groups from './Groups.svelte';
  import JoinCard from '../JoinCard.svelte';
  import LessonPanel from '../lesson/LessonPanel.svelte';
  import { Teacher } from '../teacher.svelte';

  const DIALOGS = {
    async lesson() {
      // With every game's fields, or the rounds would shift under a finger as those arrived.
      const fields = LESSON_CARDS.flatMap((card) => card.fields ?? []).map(fetchComponent);
      const [dialog] = await Promise.all([import('../lesson/LessonDialog.svelte'), ...fields]);
      return dialog;
    },
    settings: () => import('./ClassSettings.svelte'),
    report: () => import('../report/ReportDialog.svelte'),
    homework: () => import('../lesson/HomeworkDialog.svelte'),
  };
  const loadApplicants = lazy(() => import('../../desk/Applicants.svelte'));
  const loadPupil = lazy(() => import('./PupilDialog.svelte'));
  /** With more stations than this, each is small and shows no letters. */
  const MOST_LARGE_STATIONS = 9;
  /** A teacher needs to read what is being built. */
  const MOST_LARGE_DRAFTS = 40;
  /** So many can be taken in at a glance. */
  const MOST_UNSORTED = 16;

  const { room }: { room: RoomState } = $props();
  const teacher = new Teacher(untrack(() => room));
  const { stations } = $derived(teacher);
  const { homeworkUntil, sitting } = $derived(teacher.classroom);
  const hasRound = $derived(teacher.classroom.current !== null);
  const hasDrafts = $derived(teacher.roundCard?.kind.makes === 'draft');
  const isSmall = $derived(stations.length > (hasDrafts ? MOST_LARGE_DRAFTS : MOST_LARGE_STATIONS));
  const chosen = $derived(teacher.pupils.find(({ id }) => id === teacher.chosen));

  let search = $state('');
  let order = $state<Order>('help');
  const shown = $derived(stations.length > MOST_UNSORTED ? arranged(teacher, search, order) : stations);

  onMount(() => prefetch(loadPupil, ...Object.values(DIALOGS)));
</script>

{#snippet heading()}<bdi class="clip title">{teacher.classroom.title}</bdi>{/snippet}

<RoomFrame {room} {heading}>
  <div class="dashboard">
    <div class="controls"><Controls {teacher} /></div>
    <div class={['stack door', { last: hasRound && stations.length > 0 }]}>
      <JoinCard {room} />
      <LessonPanel {teacher} />
    </div>
    <div class="stack middle">
      {#if sitting}<LazyPart load={loadApplicants} props={{ classId: sitting.classId }} />{/if}
      {#if teacher.classroom.phase === 'finished'}<p class="note" role="status">
          {teachingText.controls.finished}
        </p>{/if}
      {#if homeworkUntil !== null}
        <button
          class="note homework"
          disabled={Boolean(sitting)}
          onclick={() => (teacher.dialog = 'homework')}
        >
          {teachingText.homework[homeworkUntil > teacher.now ? 'isOpen' : 'hasClosed']({
            date: sayDate(homeworkUntil),
          })}
        </button>
      {/if}
      {#each teacher.view.overviews ?? [] as overview (overview.position)}
        {const load = $derived(lessonCardOf(overview.round).overview)}
        {#if load}<LazyPart
            {load}
            props={{ room, overview, onpupil: (member) => (teacher.chosen = member) }}
          />{/if}
      {/each}
      {#if !hasRound}
        <Groups {teacher} isNarrow={false} />
      {:else if stations.length === 0}
        <p class="card hint">{teachingText.tables.nobody}</p>
      {:else}
        <h2 class="for-readers">{teachingText.tables.label}</h2>
        {#if stations.length > MOST_UNSORTED}
          <div class="row wrap">
            <input
              class="field grow search"
              type="search"
              dir="auto"
              aria-label={teachingText.tables.search}
              placeholder={teachingText.tables.search}
              bind:value={search}
            />
            <Segmented
              bare
              label={teachingText.tables.order}
              options={ORDERS.map((one) => [one, teachingText.tables.orders[one]])}
              value={order}
              onchange={(value) => (order = value)}
            />
          </div>
        {/if}
        <ul
          class={['stations', { small: isSmall, few: stations.length <= 4 }]}
          aria-label={teachingText.tables.label}
        >
          {#each shown as station (station.key)}<StationCard {teacher} {station} {isSmall} />{/each}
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

  .search {
    flex-basis: 10rem;
    width: auto;
  }

  .homework {
    background: var(--action-soft);
    font-weight: 500;
    text-align: start;
  }

  .stations {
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
      margin-inline-start: 1rem;
    }

    /* Set on the cards, so that the column takes no room when it has none. */
    .side > :global(*) {
      width: 18rem;
      margin-inline-start: 1rem;
    }
  }
</style>
