<script lang="ts">
  import { MODES } from '@gridhall/shared/activities/hunt/choices';
  import type { HuntSettings } from '@gridhall/shared/activities/hunt/commands';
  import { DIFFICULTIES } from '@gridhall/shared/wordsearch/draft';
  import { lobbyText as t } from '../../../i18n/generated/hunt';
  import Segmented from '../../../ui/Segmented.svelte';
  import type { Party } from '../party.svelte';

  const MINUTES = [0, 1, 2, 5, 10];
  const LISTS = ['words', 'clues'] as const;

  const { party }: { party: Party } = $props();
  const { settings, source } = $derived(party.table);
  const disabled = $derived(!party.room.directs);
  let isOpen = $state(matchMedia('(min-width: 44rem) and (min-height: 54rem)').matches);
  const isArranged = $derived(source.kind === 'theme' || source.kind === 'list');
  const switches = $derived(
    settings.mode === 'together' ? (['liveStandings'] as const) : (['liveStandings', 'ranksByTime'] as const),
  );
  const summary = $derived(
    [
      settings.timeLimit && t.minutes({ minutes: Math.ceil(settings.timeLimit / 60) }),
      source.hasClues && settings.list === 'clues' && t.lists.clues,
      isArranged && settings.difficulty !== 'medium' && t.difficulties[settings.difficulty],
    ].filter(Boolean),
  );

  function set(settings: Partial<HuntSettings>): void {
    party.room.session.play({ type: 'configure', settings });
  }
</script>

<Segmented
  label={t.mode}
  bare
  options={MODES.map((mode) => [mode, t.modes[mode].name] as const)}
  value={settings.mode}
  {disabled}
  onchange={(mode) => set({ mode })}
/>
<p class="hint">{t.modes[settings.mode].blurb}</p>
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
    {#if source.hasClues && !source.cluesOnly}
      <Segmented
        label={t.list}
        options={LISTS.map((list) => [list, t.lists[list]] as const)}
        value={settings.list}
        {disabled}
        onchange={(list) => set({ list })}
      />
    {/if}
    {#if isArranged}
      <Segmented
        label={t.difficulty}
        options={DIFFICULTIES.map((difficulty) => [difficulty, t.difficulties[difficulty]] as const)}
        value={settings.difficulty}
        {disabled}
        onchange={(difficulty) => set({ difficulty })}
      />
    {/if}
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
