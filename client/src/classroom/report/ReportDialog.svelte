<script lang="ts">
  import { isMarked, ROUND_POINTS } from '@gridhall/shared/room/class/lessons/lesson';
  import type { Report, ReportRound } from '@gridhall/shared/room/class/results/report';
  import { distinctNames } from '@gridhall/shared/room/naming';
  import Check from '@lucide/svelte/icons/check';
  import Download from '@lucide/svelte/icons/download';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { roundName } from '../../activities/cards';
  import { usualSeparator } from '../../device/csv-separator';
  import { download } from '../../device/download';
  import { preferences } from '../../device/preferences.svelte';
  import { post } from '../../headless/http';
  import { until } from '../../headless/rooms';
  import { common, lessonText } from '../../i18n/generated/frame';
  import { reportText as t } from '../../i18n/generated/report';
  import { teachingText } from '../../i18n/generated/teaching';
  import { nameOf } from '../../i18n/names';
  import { sayRequestRefusal } from '../../room/open-room';
  import { BASE } from '../../router.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Bars from '../Bars.svelte';
  import RoundChart from './RoundChart.svelte';
  import type { Teacher } from '../teacher.svelte';

  const MOST_MISSED = 8;

  const { teacher, onclose }: { teacher: Teacher; onclose: () => void } = $props();
  let report = $state.raw<Report | null>(null);
  let problem = $state('');
  let isByWord = $state(false);
  let separator = $state<string>(usualSeparator());

  async function ask<Value>(format: 'json' | 'csv' | 'xlsx'): Promise<Value | null> {
    const { seat, view } = teacher.room;
    const read = (response: Response): Promise<unknown> =>
      format === 'json' ? response.json() : response.blob();
    const result = await post<Value>(
      new URL(`api/rooms/${view.room.code}/report`, BASE),
      { seat, format, language: preferences.language, separator },
      read,
    );
    problem = result.ok ? '' : sayRequestRefusal(result.refusal);
    return result.ok ? result.value : null;
  }

  async function save(format: 'csv' | 'xlsx'): Promise<void> {
    const file = await ask<Blob>(format);
    if (file) download(file, `${t.title} ${teacher.classroom.title}`, format);
  }

  /** Where the best of a heat scored nothing, there is nothing to be out of. */
  function sayMark({ score, outOf }: { score: number; outOf: number }): string {
    return outOf > 0 ? teachingText.tables.progress({ score, outOf }) : String(score);
  }

  function headingOf({ round, position, isHomework, attempt }: ReportRound): string {
    const notes = [isHomework && lessonText.pupil.homework, attempt > 1 && t.attempt({ attempt })];
    return [`${position + 1}. ${roundName(round)}`, ...notes].filter(Boolean).join(' · ');
  }

  async function count(run: number, counts: boolean): Promise<void> {
    teacher.teach({ type: 'count-run', run, counts });
    await until(teacher.room.session, ({ status }) => status === 'saved');
    report = (await ask<Report>('json')) ?? report;
  }

  onMount(async () => (report = await ask<Report>('json')));
</script>

<Dialog title={t.title} wide {onclose}>
  {#if problem}<p class="note problem" role="alert">{problem}</p>{/if}
  {#if report && report.rounds.length > 0}
    {const { rounds, words, pupils, groups } = $derived(report)}
    {const names = $derived(distinctNames(pupils, nameOf))}
    <section class="charts" aria-label={t.rounds}>
      {#each rounds as round, index (index)}
        <div>
          <RoundChart
            title={headingOf(round)}
            measure={round.measure}
            points={pupils.flatMap((pupil) => pupil.rounds[index]?.points ?? [])}
          />
          <label class="check">
            <input
              type="checkbox"
              aria-label={t.countsNamed({ round: headingOf(round) })}
              checked={isMarked(round.round)}
              onchange={({ currentTarget }) => count(round.run, currentTarget.checked)}
            />{t.counts}
          </label>
        </div>
      {/each}
    </section>
    <div class="charts">
      {#if words.some(({ missed }) => missed > 0)}
        <section class="stack">
          <h3>{t.missed}</h3>
          <Bars
            bars={words
              .filter(({ missed }) => missed > 0)
              .slice(0, MOST_MISSED)
              .map(({ label, met, missed }) => ({
                label,
                share: missed / met,
                amount: t.timesMissed({ missed, met }),
              }))}
          />
        </section>
      {/if}
      {#if groups.length > 0}
        <section class="stack">
          <h3>{teachingText.groups.title}</h3>
          <Bars
            bars={groups.map(({ group, points }) => ({
              label: lessonText.group({ number: group + 1 }),
              share: points / (ROUND_POINTS * rounds.length),
              amount: `${points}`,
            }))}
          />
        </section>
      {/if}
    </div>
    {#if words.length > 0}
      <Segmented
        label={t.title}
        bare
        options={[
          [false, t.byRound],
          [true, t.byWord],
        ]}
        value={isByWord}
        onchange={(value) => (isByWord = value)}
      />
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="data-table" role="region" tabindex="0" aria-label={isByWord ? t.byWord : t.byRound}>
      <table>
        <thead>
          <tr>
            <th>{t.pupil}</th>
            {#each isByWord ? words.map(({ label }) => label) : [...rounds.map(headingOf), t.total] as heading, column (column)}<th>
                {heading}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each pupils as pupil, row (row)}
            <tr>
              <th scope="row"><bdi>{names[row]}</bdi></th>
              {#if isByWord}
                {#each pupil.words as { met, found }, column (column)}
                  <td>
                    {#if met > 1}{found}/{met}
                    {:else if found > 0}<Check
                        size={16}
                        color="var(--good)"
                        role="img"
                        aria-label={t.found}
                      />
                    {:else if met > 0}<X
                        size={16}
                        color="var(--danger)"
                        role="img"
                        aria-label={t.notFound}
                      />{/if}
                  </td>
                {/each}
              {:else}
                {#each pupil.rounds as result, column (column)}<td>
                    {result ? sayMark(result) : '–'}
                    {#if result?.hints}<span class="hint">· {t.hints({ hints: result.hints })}</span>{/if}
                  </td>{/each}
                <td><b>{pupil.points}</b></td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <p class="hint">{t.pointsHint} {rounds.some(({ attempt }) => attempt > 1) ? t.bestCounts : ''}</p>
    <Segmented
      label={t.separator}
      options={[
        [',', t.comma],
        [';', t.semicolon],
      ]}
      value={separator}
      onchange={(value) => (separator = value)}
    />
  {:else if !problem}
    <p class="hint">{report ? t.empty : common.loading}</p>
  {/if}
  {#snippet footer()}
    <button class="button" onclick={() => save('csv')}><Download size={18} />{t.csv}</button>
    <button class="button primary" onclick={() => save('xlsx')}><Download size={18} />{t.xlsx}</button>
  {/snippet}
</Dialog>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 0.6rem 1rem;
  }

  .data-table {
    max-height: 22rem;
    white-space: nowrap;
  }
</style>
