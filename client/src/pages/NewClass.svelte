<script lang="ts">
  import type { ReadyLesson } from '@gridhall/shared/room/class/lessons/ready-lessons';
  import { MAX_FILE_BYTES } from '@gridhall/shared/formats/file';
  import { THEME_TITLES } from '@gridhall/shared/themes/titles';
  import FileUp from '@lucide/svelte/icons/file-up';
  import { onMount } from 'svelte';
  import { READY_NAMES, readyFor } from '../classroom/lesson/ready-lessons';
  import { ownThemeLanguage } from '../device/met-words';
  import { common } from '../i18n/generated/frame';
  import { teachingText } from '../i18n/generated/teaching';
  import type { PickedList } from '../lists/ListPicker.svelte';
  import { fetchTheme } from '../lists/fetch-theme';
  import { sayReadingRefusal } from '../lists/wording';
  import { openRoom } from '../room/open-room';
  import { router } from '../router.svelte';
  import ChoiceCard from '../ui/ChoiceCard.svelte';
  import { lazy, prefetch } from '../ui/lazy';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import Logo from '../ui/Logo.svelte';

  const LOOKS = {
    vocabulary: { picture: 'books', colour: 'var(--green)', theme: 'animals' },
    swap: { picture: 'swap', colour: 'var(--blue)', theme: 'space' },
    arrays: { picture: 'abacus', colour: 'var(--orange)', theme: 'programming' },
  } as const;
  const loadPicker = lazy(() => import('../lists/ListPicker.svelte'));

  const t = $derived(teachingText.setUp);
  let isPicking = $state(false);
  let isOpening = $state(false);
  let problem = $state('');
  let picker: HTMLInputElement;

  onMount(() => prefetch(loadPicker));

  async function open(lesson: unknown): Promise<void> {
    isOpening = true;
    await openRoom('class', { lesson });
    isOpening = false;
  }

  async function openReady(name: ReadyLesson): Promise<void> {
    const language = ownThemeLanguage();
    isOpening = true;
    // Most languages have only two themes.
    const theme = THEME_TITLES[language][LOOKS[name].theme] ? LOOKS[name].theme : 'food';
    const words = (await fetchTheme(language, theme))?.firstEntries;
    isOpening = false;
    if (words) await open({ ...readyFor(name, words), title: t.lessons[name].name, language, words });
  }

  function openWords({ entries: words, title, language }: PickedList): void {
    void open({
      ...readyFor('vocabulary', words),
      title: title || t.lessons.vocabulary.name,
      language,
      words,
    });
  }

  async function openFile(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    picker.value = '';
    if (file.size > MAX_FILE_BYTES) {
      problem = sayReadingRefusal({ code: 'file-too-large', maxBytes: MAX_FILE_BYTES });
      return;
    }
    const { readLesson } = await import('@gridhall/shared/room/class/lessons/lesson-file');
    const lesson = readLesson(await file.text());
    if (lesson.ok) return open(lesson.value);
    const { refusal } = lesson;
    if (refusal.code === 'not-a-lesson') problem = t.notALesson;
    else
      problem =
        refusal.code === 'malformed' ? `${t.notALesson} (${refusal.field})` : sayReadingRefusal(refusal);
  }
</script>

<svelte:head><title>{common.activities.class.name} · Gridhall</title></svelte:head>

<main class="stack">
  <div class="row"><Logo /></div>
  <h1>{common.activities.class.name}</h1>
  <p class="lead">{t.lead}</p>
  <ChoiceCard
    picture="clipboard"
    colour="var(--magenta)"
    {...t.paste}
    disabled={isOpening}
    onclick={() => (isPicking = true)}
  />
  <ChoiceCard picture="cap" colour="var(--violet)" {...t.term} onclick={() => router.go('desk')} />
  <h2>{t.ready}</h2>
  {#each READY_NAMES as name (name)}
    <ChoiceCard
      picture={LOOKS[name].picture}
      colour={LOOKS[name].colour}
      {...t.lessons[name]}
      disabled={isOpening}
      onclick={() => openReady(name)}
    />
  {/each}
  <input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={openFile} />
  <button class="button" disabled={isOpening} onclick={() => picker.click()}>
    <FileUp size={18} />{t.open}
  </button>
  {#if problem}<p class="note problem" role="alert">{problem}</p>{/if}
</main>
{#if isPicking}
  <LazyDialog
    load={loadPicker}
    props={{ title: t.paste.name, confirm: t.confirm, onpick: openWords, onclose: () => (isPicking = false) }}
  />
{/if}

<style>
  main {
    max-width: 34rem;
    margin: 0 auto;
    padding: 0.75rem 1rem 1.5rem;
  }

  h1 {
    margin-top: min(3vw, 2rem);
    font-size: 2rem;
    line-height: 1.1;
  }

  h2 {
    margin-top: 0.5rem;
  }

  .lead {
    color: var(--muted);
  }
</style>
