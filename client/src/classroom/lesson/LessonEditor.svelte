<script lang="ts">
  import { itemAt } from '@gridhall/shared/core/lists';
  import type { ListedItem } from '@gridhall/shared/desk/views';
  import {
    isGame,
    MAX_LESSON_ROUNDS,
    type Lesson,
    type LessonRound,
  } from '@gridhall/shared/room/class/lessons/lesson';
  import { writeLesson } from '@gridhall/shared/room/class/lessons/lesson-file';
  import type { ReadyLesson } from '@gridhall/shared/room/class/lessons/ready-lessons';
  import type { ClassPhase } from '@gridhall/shared/room/class/state';
  import { THEME_TITLES } from '@gridhall/shared/themes/titles';
  import { MAX_TITLE_LENGTH } from '@gridhall/shared/wordsearch/limits';
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount } from 'svelte';
  import { LESSON_CARDS, lessonCardOf, roundName } from '../../activities/cards';
  import { askDesk } from '../../desk/requests';
  import SaveButton from '../../desk/SaveButton.svelte';
  import { download } from '../../device/download';
  import { listed } from '../../i18n/formats';
  import { teachingText } from '../../i18n/generated/teaching';
  import type { PickedList } from '../../lists/ListPicker.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import LazyPart from '../../ui/LazyPart.svelte';
  import LiveField from '../../ui/LiveField.svelte';
  import { READY_NAMES, readyFor, withBuilding } from './ready-lessons';
  import RoundFields from './RoundFields.svelte';
  import { openWorksheet } from '../../print/worksheet';

  interface Props {
    lesson: Lesson;
    /** Null for a lesson that is in no room. */
    phase?: ClassPhase | null;
    /** How many rounds a class has behind it. It keeps its place by number, so moving one would skip or repeat another. */
    behind?: number;
    onchange: (changes: Partial<Lesson>) => void;
    onclose: () => void;
  }

  const { lesson, phase = null, behind = 0, onchange, onclose }: Props = $props();
  const t = $derived(teachingText.lesson);
  const { rounds, words } = $derived(lesson);
  let library = $state.raw<readonly ListedItem[]>([]);
  let isPicking = $state(false);
  let isOpening = $state(false);
  /** The rounds as they were before some were removed or replaced, and where in the list to say so. */
  let undoable = $state.raw<{ rounds: Lesson['rounds']; position: number; note: string } | null>(null);

  onMount(async () => {
    const desk = await askDesk('open', {});
    if (desk.ok) library = desk.value?.library ?? [];
  });

  function set(changes: Partial<Lesson>): void {
    if (changes.rounds) undoable = null;
    onchange(changes);
  }

  function replaceRounds(fresh: Lesson['rounds'], position: number, note: string): void {
    const before = rounds;
    set({ rounds: fresh });
    undoable = { rounds: before, position, note };
  }

  function swap(one: number, other: number): void {
    set({ rounds: rounds.with(one, itemAt(rounds, other)).with(other, itemAt(rounds, one)) });
  }

  function follow(name: ReadyLesson): void {
    const ready = readyFor(name, words);
    replaceRounds(ready.rounds, 0, t.replaced);
    if (ready.groupSize !== lesson.groupSize) onchange({ groupSize: ready.groupSize });
  }

  async function makeWorksheet(): Promise<void> {
    isOpening = true;
    await openWorksheet(lesson);
    isOpening = false;
  }

  function lacksMaker(round: LessonRound, position: number): boolean {
    const needed = lessonCardOf(round).kind.swaps?.(round);
    return (
      Boolean(needed) &&
      !rounds.slice(0, position).some((earlier) => lessonCardOf(earlier).kind.makes === needed)
    );
  }

  function onpick({ entries, language, title }: PickedList): void {
    // A theme's title would belie other words.
    const isThemes = Object.values(THEME_TITLES).some((titles) =>
      Object.values(titles).includes(lesson.title),
    );
    set({
      words: entries,
      language,
      title: title || (isThemes ? teachingText.setUp.lessons.vocabulary.name : lesson.title),
    });
    isPicking = false;
  }
</script>

{#snippet tool(Icon: typeof Trash, label: string, disabled: boolean, onclick: () => void)}
  <button class="button small icon" aria-label={label} title={label} {disabled} {onclick}>
    <Icon size={16} />
  </button>
{/snippet}

<!-- It takes the removed round's place, so that a second tap doesn't remove the next one. -->
{#snippet undoAt(position: number)}
  {#if undoable?.position === position}
    {const { rounds: before, note } = $derived(undoable)}
    <li class="row undo">
      <p class="grow" role="status">{note}</p>
      <button
        class="button small"
        {@attach (button) => button.focus({ preventScroll: true })}
        onclick={() => set({ rounds: before })}
      >
        {t.undo}
      </button>
    </li>
  {/if}
{/snippet}

<Dialog title={t.editing} wide {onclose}>
  <label class="labelled">
    {t.name}
    <LiveField value={lesson.title} maxlength={MAX_TITLE_LENGTH} onsave={(title) => set({ title })} />
  </label>
  <div class="row spread wrap">
    <p class="grow words">
      {t.words({ words: words.length })} <span class="hint">{listed(words.map(({ label }) => label))}</span>
    </p>
    <button class="button" onclick={() => (isPicking = true)}>{t.changeWords}</button>
    {#if words.length > 0}
      <button class="button" disabled={isOpening} onclick={makeWorksheet}>
        <Printer size={18} />{t.worksheet}
      </button>
    {/if}
  </div>
  {#if phase === 'homework'}<p class="note">{t.homeworkStays}</p>{/if}
  {#if (phase ?? 'waiting') === 'waiting'}
    <div class="row wrap" role="group" aria-labelledby="ready-rounds">
      <span id="ready-rounds">{t.takeRounds}</span>
      {#each READY_NAMES as name (name)}
        {const ready = $derived(teachingText.setUp.lessons[name])}
        <button class="button small" title={ready.blurb} onclick={() => follow(name)}>{ready.name}</button>
      {/each}
    </div>
  {/if}
  <ol class="stack">
    {#each rounds as round, position (position)}
      {@render undoAt(position)}
      <li class="stack">
        <div class="row">
          <h3 class="grow">{position + 1}. {roundName(round)}</h3>
          {@render tool(ArrowUp, t.up({ number: position + 1 }), position <= behind, () =>
            swap(position, position - 1),
          )}
          {@render tool(
            ArrowDown,
            t.down({ number: position + 1 }),
            position < behind || position === rounds.length - 1,
            () => swap(position, position + 1),
          )}
          <!-- A new button for each list, so that it ignores a second tap even if scrolling keeps it under the finger. -->
          {#key rounds.length}
            {@render tool(
              Trash,
              t.remove({ number: position + 1 }),
              position < behind || rounds.length === 1,
              () =>
                replaceRounds(rounds.toSpliced(position, 1), position, t.removed({ name: roundName(round) })),
            )}
          {/key}
        </div>
        {#if isGame(round)}
          <RoundFields
            {round}
            {library}
            onchange={(changed) => set({ rounds: rounds.with(position, changed) })}
          />
        {:else}
          {const { fields } = $derived(lessonCardOf(round))}
          {#if fields}
            <LazyPart
              load={fields}
              props={{
                round,
                onchange: (changed) => set({ rounds: withBuilding(rounds, position, changed) }),
              }}
            />
          {/if}
          <p class="hint">{t.untilYouMoveOn}</p>
        {/if}
        {#if position === behind - 1 && isGame(round)}<p class="hint">{t.alreadyBegun}</p>{/if}
        {#if lacksMaker(round, position)}<p class="note">{t.nothingToSwap}</p>{/if}
      </li>
    {/each}
    {@render undoAt(rounds.length)}
  </ol>
  <div class="row wrap" role="group" aria-label={t.add}>
    {#each LESSON_CARDS as card (card.kind.fresh.activity)}
      <button
        class="button small"
        disabled={rounds.length >= MAX_LESSON_ROUNDS}
        onclick={() => set({ rounds: [...rounds, card.kind.fresh] })}
      >
        <Plus size={16} />{card.name()}
      </button>
    {/each}
  </div>
  {#snippet footer()}
    {#if phase}<SaveButton bare item={() => ({ kind: 'lesson', title: lesson.title, lesson })} />{/if}
    <button
      class="button"
      onclick={() => download(new Blob([writeLesson(lesson)]), lesson.title, 'lesson.json')}
    >
      <Download size={18} />{t.save}
    </button>
    <button class="button primary" onclick={onclose}>{t.done}</button>
  {/snippet}
</Dialog>
{#if isPicking}
  <LazyDialog
    load={() => import('../../lists/ListPicker.svelte')}
    props={{
      title: t.changeWords,
      confirm: t.useWords,
      current: { ...lesson, entries: words },
      onpick,
      onclose: () => (isPicking = false),
    }}
  />
{/if}

<style>
  ol {
    gap: 0.5rem;
  }

  li {
    gap: 0.3rem;
    padding: 0.6rem 0.7rem;
    border-radius: 0.8rem;
    background: var(--tile);
  }

  .undo {
    background: var(--gold-soft);
  }

  .words {
    flex-basis: 12rem;
  }
</style>
