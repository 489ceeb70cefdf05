<script lang="ts">
  import type { CodeRound } from '@gridhall/shared/activities/code/round-kind';
  import type { Progress } from '@gridhall/shared/activities/code/types';
  import { commonestOf } from '@gridhall/shared/core/lists';
  import type { TaskId } from '@gridhall/shared/tasks/tracks';
  import { seatOf } from '../../../classroom/class-state';
  import { lecturerText as t, slipNames, taskNames } from '../../../i18n/generated/taskNames';
  import { roundName } from '../../cards';
  import type { OverviewProps } from '../../card';

  /** Any more would push the other tasks out of sight. The cards below can be searched. */
  const MOST_NAMED = 12;

  /** Who is on which task, and the slip that most of the class has made in each. */
  const { room, overview, onpupil }: OverviewProps = $props();
  const round = $derived(overview.round as CodeRound);
  const students = $derived(
    overview.pupils.map(({ member, detail }) => ({ member, ...(detail as Progress) })),
  );
  const rows = $derived((round.isContest ? (['route'] as const) : round.tasks).map(rowFor));
  const [table] = $derived(seatOf(room, 'host').tables);
  const heading = $props.id();

  function rowFor(id: TaskId): { id: TaskId; passed: number; working: number[]; slip: string } {
    const made = students.flatMap(({ tries }) => (tries[id]?.slip ? tries[id] : []));
    // Slips that have been mended matter only once nobody is held up by one.
    const unmended = made.filter(({ isPassed }) => !isPassed);
    const slips = (unmended.length > 0 ? unmended : made).flatMap((tries) => tries.slip ?? []);
    const slip = commonestOf(slips);
    return {
      id,
      passed: students.filter(({ tries }) => tries[id]?.isPassed).length,
      working: students.flatMap(({ member, task, tries }) =>
        task === id && !tries[id]?.isPassed ? member : [],
      ),
      slip: slip ? t.slip({ name: slipNames[slip], pupils: slips.filter((one) => one === slip).length }) : '',
    };
  }
</script>

<section class="card stack" aria-labelledby={heading} data-overview>
  <div class="row wrap spread">
    <h2 id={heading}>{overview.position + 1}. {roundName(round)}</h2>
    {#if table && !table.summary.isOver}
      <button class="button small" onclick={() => room.session.teach({ type: 'visit', table: table.table })}>
        {round.isContest ? t.enter : t.tryIt}
      </button>
    {/if}
  </div>
  {#if round.isContest && table}<p class="hint">{t.contestEnds}</p>{/if}
  <ul>
    {#each rows as { id, passed, working, slip } (id)}
      <li class="stack">
        <p class="row wrap spread">
          <b>{taskNames[id]}</b><span class="hint">{t.passed({ passed, of: students.length })}</span>
        </p>
        {#if slip}<p class="slip">{slip}</p>{/if}
        {#if working.length > 0}
          <div class="row wrap names">
            <span class="hint">{t.working}</span>
            {#each working.slice(0, MOST_NAMED) as member (member)}
              <button class="button small" onclick={() => onpupil(member)}>
                <bdi>{room.nameOf(member)}</bdi>
              </button>
            {/each}
            {#if working.length > MOST_NAMED}<span class="hint">
                {t.more({ more: working.length - MOST_NAMED })}
              </span>{/if}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    --gap: 0.3rem;
  }

  li {
    padding-block: 0.45rem;
    border-top: 1px solid var(--line);
  }

  b {
    font-weight: 500;
  }

  .slip {
    color: var(--danger);
    font-size: 0.875rem;
  }

  .names {
    gap: 0.3rem;
  }
</style>
