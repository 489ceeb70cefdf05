<script lang="ts">
  import { LEVELS } from '@gridhall/shared/activities/bots';
  import {
    BOARD_SOURCES,
    MAX_ROUNDS,
    timeLimitOf,
    sideOf,
    type RaceSettings,
  } from '@gridhall/shared/activities/race/settings';
  import type { RaceTableView } from '@gridhall/shared/activities/race/view-types';
  import { range } from '@gridhall/shared/core/lists';
  import { cellsWith, STARTER_BOARD } from '@gridhall/shared/traps/board';
  import { MAX_BOARD_SIDE, MAX_MOVES, MIN_BOARD_SIDE } from '@gridhall/shared/traps/limits';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { raceText } from '../../../i18n/generated/race';
  import { lobbyText as t } from '../../../i18n/generated/raceLobby';
  import { minutesAndSeconds } from '../../../room/table-clock.svelte';
  import TrapBoard from '../../../traps/TrapBoard.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Choice from './Choice.svelte';
  import { modeOf } from '../modes/mode-of';

  interface Props {
    table: RaceTableView;
    disabled: boolean;
    set: (changes: Partial<RaceSettings>) => void;
  }

  const LIMITS = [15, 30, 45, 60, 90, 120, 180, 300, 600];
  const between = (least: number, most: number): number[] =>
    range(most - least + 1).map((step) => least + step);

  const { table, disabled, set }: Props = $props();
  const { settings } = $derived(table);
  const { board, difficulty, rounds } = $derived(settings);
  const mode = $derived(modeOf(settings));
  const timeLimit = $derived(timeLimitOf(settings, mode));
  const side = $derived(sideOf(settings, mode));
  const untimed = $derived(mode.goal === null ? t.untimed : raceText.goal({ score: mode.goal }));
  const limits = $derived(
    [...new Set([...LIMITS, ...(timeLimit === null ? [] : [timeLimit])])].sort((one, other) => one - other),
  );
  const preview = $derived(board === 'starter' && !mode.hidesTraps ? STARTER_BOARD : table.preview);
  const summary = $derived([
    ...(board === 'generated' ? [`${side} × ${side}`, t.levels[difficulty]] : [t.boardNames[board]]),
    timeLimit === null ? untimed : minutesAndSeconds(timeLimit),
    t.series({ rounds }),
    ...(mode.hasTricks && settings.tricks ? [t.withTricks] : []),
  ]);
</script>

{#snippet check(setting: 'walls' | 'liveStandings' | 'lateJoin' | 'tricks')}
  <label class="check">
    <input
      type="checkbox"
      checked={settings[setting]}
      onchange={({ currentTarget }) => set({ [setting]: currentTarget.checked })}
    />
    {t[setting]}
  </label>
{/snippet}

<details
  class="card"
  ontoggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: 'nearest' })}
>
  <summary class="row">
    <span class="grow"><strong>{t.settings}</strong><span class="hint">{summary.join(' · ')}</span></span>
    <ChevronDown size={18} />
  </summary>
  <fieldset class="stack" {disabled}>
    <Segmented
      label={t.board}
      options={BOARD_SOURCES.filter((source) => source !== 'own' || table.hasOwnBoard || board === 'own').map(
        (source) => [source, t.boards[source]] as const,
      )}
      value={board}
      onchange={(board) => set({ board })}
    />
    {#if preview}
      <div class="stack preview" inert>
        <TrapBoard board={preview} items={cellsWith(preview, 'item')} label={t.preview} />
      </div>
    {/if}
    <div class="fields">
      {#if board === 'generated'}
        <Choice
          label={t.size}
          options={between(MIN_BOARD_SIDE, MAX_BOARD_SIDE).map(
            (size) => [size, `${size} × ${size}`] as const,
          )}
          value={side}
          onchange={(size) => set({ size })}
        />
        <Choice
          label={t.difficulty}
          options={LEVELS.map((level) => [level, t.levels[level]] as const)}
          value={difficulty}
          onchange={(difficulty) => set({ difficulty })}
        />
      {/if}
      <Choice
        label={t.time}
        options={[[null, untimed], ...limits.map((limit) => [limit, minutesAndSeconds(limit)] as const)]}
        value={timeLimit}
        onchange={(timeLimit) => set({ timeLimit })}
      />
      <Choice
        label={t.rounds}
        options={between(1, MAX_ROUNDS).map((count) => [count, String(count)] as const)}
        value={rounds}
        onchange={(rounds) => set({ rounds })}
      />
      {#if !mode.sharesBoard}
        <Choice
          label={t.moves}
          options={[
            [null, t.usual],
            ...between(1, MAX_MOVES).map((moves) => [moves, String(moves)] as const),
          ]}
          value={settings.moves}
          onchange={(moves) => set({ moves })}
        />
      {/if}
    </div>
    <div>
      {#if board === 'generated'}{@render check('walls')}{/if}
      {#if mode.hasTricks}{@render check('tricks')}{/if}
      {#if !mode.needsRivals}{@render check('liveStandings')}{/if}
      {@render check('lateJoin')}
    </div>
  </fieldset>
</details>

<style>
  details {
    padding: 0;
  }

  summary {
    padding: 0.6rem 1rem;
    border-radius: inherit;
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  [open] summary > :global(svg) {
    transform: rotate(180deg);
  }

  strong {
    display: block;
    font-weight: 600;
  }

  fieldset {
    padding: 0.25rem 1rem 0.75rem;
  }

  .preview {
    align-self: center;
    width: 15rem;
    max-width: 100%;
  }

  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
</style>
