<script lang="ts">
  import { MODES, type Mode } from '@gridhall/shared/activities/word-games/modes';
  import type { PuzzleSettings } from '@gridhall/shared/activities/word-games/schemas';
  import type { Snippet } from 'svelte';
  import { lobbyText as t } from '../../i18n/generated/hunt';
  import Segmented from '../../ui/Segmented.svelte';
  import type { WordGame } from './game.svelte';

  interface Props {
    game: WordGame;
    /** For a game that has modes. */
    blurbs?: Readonly<Record<Mode, string>>;
    /** The game's own settings, and the names of those that are worth a mention while they are folded away. */
    children?: Snippet;
    mentions?: readonly (string | false)[];
  }

  const MINUTES = [0, 1, 2, 5, 10];

  const { game, blurbs, children, mentions = [] }: Props = $props();
  const { settings } = $derived(game.table);
  const { mode } = $derived(settings);
  const disabled = $derived(!game.room.directs);
  let isOpen = $state(matchMedia('(min-width: 44rem) and (min-height: 54rem)').matches);
  const switches = $derived(
    mode && mode !== 'together' ? (['liveStandings', 'ranksByTime'] as const) : (['liveStandings'] as const),
  );
  const summary = $derived(
    [settings.timeLimit && t.minutes({ minutes: Math.ceil(settings.timeLimit / 60) }), ...mentions].filter(
      Boolean,
    ),
  );

  function set(settings: Partial<PuzzleSettings>): void {
    game.room.session.play({ type: 'configure', settings });
  }
</script>

{#if mode && blurbs}
  <Segmented
    label={t.mode}
    bare
    options={MODES.map((mode) => [mode, t.modes[mode]] as const)}
    value={mode}
    {disabled}
    onchange={(mode) => set({ mode })}
  />
  <p class="hint">{blurbs[mode]}</p>
{/if}
<details bind:open={isOpen}>
  <summary>{t.more} <span class="hint">{summary.join(' · ')}</span></summary>
  <div class="stack">
    <Segmented
      label={t.timeLimit}
      options={MINUTES.map(
        (minutes) => [minutes * 60, minutes ? t.minutes({ minutes }) : t.untimed] as const,
      )}
      value={settings.timeLimit ?? 0}
      {disabled}
      onchange={(seconds) => set({ timeLimit: seconds || null })}
    />
    {@render children?.()}
    <div>
      {#each switches as name (name)}
        <label class="check">
          <input
            type="checkbox"
            checked={settings[name]}
            {disabled}
            onchange={({ currentTarget }) => set({ [name]: currentTarget.checked })}
          />
          {t[name]}
        </label>
      {/each}
    </div>
  </div>
</details>

<style>
  summary {
    padding-block: 0.4rem;
    font-size: 0.9375rem;
    font-weight: 500;
    cursor: pointer;
  }

  details :global(.segments label) {
    padding-inline: 0.25rem;
  }
</style>
