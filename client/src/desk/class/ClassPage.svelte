<script lang="ts">
  import type { Lesson } from '@gridhall/shared/room/class/lessons/lesson';
  import type { SittingKind } from '@gridhall/shared/room/class/sitting/state';
  import { spacedCode } from '@gridhall/shared/room/code';
  import Settings from '@lucide/svelte/icons/settings';
  import { onMount, untrack } from 'svelte';
  import { deskText } from '../../i18n/generated/desk';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Applicants from '../Applicants.svelte';
  import type { Desk } from '../desk.svelte';
  import { keepAsking } from '../keep-asking';
  import MarksTable from './MarksTable.svelte';
  import Notices from './Notices.svelte';
  import PupilsTable from './PupilsTable.svelte';
  import WordsTable from './WordsTable.svelte';
  import { OpenClass } from './open-class.svelte';

  const REFRESH_MS = 5000;
  const DIALOGS = {
    pupils: () => import('./AddPupils.svelte'),
    cards: () => import('./Cards.svelte'),
    download: () => import('./DownloadTerm.svelte'),
    fill: () => import('./FillGradebook.svelte'),
  };

  const { desk, classId }: { desk: Desk; classId: string } = $props();
  const t = $derived(deskText.class);
  const open = untrack(() => new OpenClass(classId));
  const { record } = $derived(open);
  let tab = $state<'marks' | 'words' | 'pupils'>('marks');
  let dialog = $state<keyof typeof DIALOGS | 'settings' | null>(null);
  let setting = $state.raw<{ kind: SittingKind; lesson?: Lesson } | null>(null);
  let chosenPupil = $state('');
  const pupil = $derived(record?.pupils.find(({ id }) => id === chosenPupil));

  onMount(() => {
    void open.refresh();
    return keepAsking(REFRESH_MS, () => open.refresh());
  });
</script>

{#if open.problem}<p class="note problem" role="alert">{open.problem}</p>{/if}
{#if record}
  {const hasPupils = $derived(record.pupils.length > 0)}
  <div class="row wrap spread">
    <div>
      <h1><bdi>{record.name}</bdi></h1>
      <p class="hint" data-class-code={record.code}>
        {t.about({ pupils: record.pupils.length, code: spacedCode(record.code) })}
      </p>
    </div>
    <div class="row wrap">
      {#if hasPupils}<button class="button" onclick={() => (dialog = 'cards')}>{t.printCards}</button>{/if}
      <button class="button" onclick={() => (setting = { kind: 'homework' })}>{t.setHomework}</button>
      <button class={['button', { primary: hasPupils }]} onclick={() => (setting = { kind: 'lesson' })}>
        {t.startLesson}
      </button>
      <button
        class="button icon"
        aria-label={t.settings}
        title={t.settings}
        onclick={() => (dialog = 'settings')}
      >
        <Settings size={18} />
      </button>
    </div>
  </div>
  <Applicants {classId} onadmit={() => open.refresh()} />
  <Notices {record} onlesson={(lesson) => (setting = { kind: 'lesson', lesson })} />
  <section class="card stack" aria-label={t.gradebook}>
    {#if hasPupils}
      <div class="row wrap spread">
        <Segmented
          bare
          label={t.gradebook}
          options={[
            ['marks', t.tabs.marks],
            ['words', t.tabs.words],
            ['pupils', t.tabs.pupils],
          ]}
          value={tab}
          onchange={(value) => (tab = value)}
        />
        <div class="row wrap">
          {#if tab === 'pupils' || record.sittings.length === 0}
            <button class="button small" onclick={() => (dialog = 'pupils')}>{t.addPupils}</button>
          {:else}
            <button class="button small" onclick={() => (dialog = 'download')}>{t.download}</button>
            <button class="button small" onclick={() => (dialog = 'fill')}>{t.fill}</button>
          {/if}
        </div>
      </div>
      {#if tab === 'marks'}
        <MarksTable {open} {record} onpupil={(id) => (chosenPupil = id)} />
      {:else if tab === 'words'}
        <WordsTable {record} onlesson={(lesson) => (setting = { kind: 'lesson', lesson })} />
      {:else}
        <PupilsTable {record} onpupil={(id) => (chosenPupil = id)} />
      {/if}
    {:else}
      <p>{t.noPupils}</p>
      <div><button class="button primary" onclick={() => (dialog = 'pupils')}>{t.addPupils}</button></div>
    {/if}
  </section>

  {#if dialog === 'settings'}
    <LazyDialog
      load={() => import('./ClassSettings.svelte')}
      props={{ desk, open, record, onclose: () => (dialog = null) }}
    />
  {:else if dialog}
    {#key dialog}<LazyDialog
        load={DIALOGS[dialog]}
        props={{ open, record, onclose: () => (dialog = null) }}
      />{/key}
  {:else if setting}
    <LazyDialog
      load={() => import('./SetLesson.svelte')}
      props={{ desk, open, ...setting, onclose: () => (setting = null) }}
    />
  {:else if pupil}
    <LazyDialog
      load={() => import('./PupilRecord.svelte')}
      props={{ open, record, pupil, onclose: () => (chosenPupil = '') }}
    />
  {/if}
{/if}

<style>
  section {
    padding: 0.75rem;
  }
</style>
