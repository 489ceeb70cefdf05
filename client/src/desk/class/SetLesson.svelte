<script lang="ts">
  import { ITEM_KINDS } from '@gridhall/shared/desk/views';
  import { isGame, isMarked, type Lesson } from '@gridhall/shared/room/class/lessons/lesson';
  import type { SittingKind } from '@gridhall/shared/room/class/sitting/state';
  import { untrack } from 'svelte';
  import { roundName } from '../../activities/cards';
  import { Unsent } from '../../device/unsent.svelte';
  import { newSecret } from '../../headless/secret';
  import { deskText } from '../../i18n/generated/desk';
  import { teachingText } from '../../i18n/generated/teaching';
  import type { PickedList } from '../../lists/ListPicker.svelte';
  import { fetchAddress } from '../../room/invitation';
  import { BASE } from '../../router.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import { messages } from '../../ui/messages.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { dayOf, endOfDay, sayShortDate, WEEK_MS } from '../days';
  import type { Desk } from '../desk.svelte';
  import { enterAsHost } from '../enter';
  import { lessonOf, lessonOfTasks, lessonOfWords } from '../library/lessons';
  import { askDesk, orWarn } from '../requests';
  import type { OpenClass } from './open-class.svelte';

  /** Starts a lesson with one class, or sets homework for one or several. */
  interface Props {
    desk: Desk;
    open: OpenClass;
    kind: SittingKind;
    lesson?: Lesson;
    onclose: () => void;
  }

  const { desk, open, kind: givenKind, lesson: given, onclose }: Props = $props();
  const t = $derived(deskText.setting);
  const { library, classes } = $derived(desk.view);
  const draft = untrack(() => new Unsent<Lesson | null>(`lesson:${open.id}`, null));
  const lesson = $derived(draft.value);
  const running = $derived(open.record?.sittings.find((one) => one.kind === 'lesson' && one.isOpen));
  let kind = $state(untrack(() => givenKind));
  let classIds = $state(untrack(() => [open.id]));
  let day = $state(dayOf(Date.now() + WEEK_MS));
  let dialog = $state<'words' | 'rounds' | null>(null);
  let isSending = $state(false);
  const form = $props.id();
  const address = fetchAddress(BASE);

  untrack(() => given && (draft.value = given));

  async function take(id: string): Promise<void> {
    const item = id && (await orWarn(askDesk('read-item', { id })));
    if (item) draft.value = lessonOf(item);
  }

  function onpick({ title: typed, language, entries: words }: PickedList): void {
    const title = typed || t.untitled({ day: sayShortDate(Date.now()) });
    draft.value = lessonOfWords(title, language, words);
    dialog = null;
    void desk.change('save-item', { id: newSecret(), item: { kind: 'list', title, language, words } });
  }

  async function set(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!lesson || isSending) return;
    isSending = true;
    const dueAt = kind === 'homework' ? endOfDay(day) : null;
    let code: string | undefined;
    for (const classId of kind === 'homework' ? [...classIds] : [open.id]) {
      code = (
        await orWarn(
          askDesk('set-lesson', {
            classId,
            lesson: lesson as never,
            dueAt,
            timeOffset: new Date().getTimezoneOffset(),
          }),
        )
      )?.code;
      if (!code) break;
      // A second try must not set it twice for those that have it.
      if (kind === 'homework') classIds = classIds.filter((other) => other !== classId);
    }
    if (code) draft.clear();
    if (code && kind === 'lesson') await enterAsHost(code);
    else await open.refresh();
    isSending = false;
    if (!code || kind === 'lesson') return;
    messages.say(t.set);
    onclose();
  }
</script>

<Dialog title={kind === 'lesson' ? deskText.class.startLesson : deskText.class.setHomework} {onclose}>
  <form id={form} class="stack" onsubmit={set}>
    {#if given}
      <Segmented
        bare
        label={t.where}
        options={[
          ['lesson', t.inClass],
          ['homework', t.atHome],
        ]}
        value={kind}
        onchange={(value) => (kind = value)}
      />
    {/if}
    <div class="row wrap source">
      {#if library.length > 0}
        <label class="labelled grow">
          {t.fromLibrary}
          <select class="field" onchange={({ currentTarget }) => take(currentTarget.value)}>
            <option value="">{t.choose}</option>
            {#each ITEM_KINDS.filter((one) => library.some((item) => item.kind === one)) as one (one)}
              <optgroup label={deskText.library.kinds[one]}>
                {#each library.filter((item) => item.kind === one) as { id, title } (id)}<option value={id}>
                    {title || deskText.library.untitled}
                  </option>{/each}
              </optgroup>
            {/each}
          </select>
        </label>
      {/if}
      <button type="button" class={['button', { primary: !lesson }]} onclick={() => (dialog = 'words')}>
        {t.newWords}
      </button>
      <button type="button" class="button" onclick={() => (draft.value = lessonOfTasks())}>{t.tasks}</button>
    </div>
    {#if lesson}
      <section class="card stack" aria-label={lesson.title}>
        <div class="row">
          <b class="grow"><bdi>{lesson.title}</bdi></b>
          <button type="button" class="button small" onclick={() => (dialog = 'rounds')}>
            {teachingText.lesson.editing}
          </button>
        </div>
        <ol>
          {#each lesson.rounds as round, position (position)}
            <li>
              {position + 1}. {roundName(round)}
              <span class="hint">{isGame(round) ? (isMarked(round) ? t.marked : t.forFun) : ''}</span>
            </li>
          {/each}
        </ol>
        {#if kind === 'homework'}<p class="hint">{teachingText.homework.which}</p>{/if}
      </section>
    {/if}
    {#if kind === 'lesson' && running}<p class="note">{t.endsOther({ title: running.title })}</p>{/if}
    {#if kind === 'homework'}
      <label class="labelled">
        {deskText.sitting.due}<input
          class="field"
          type="date"
          required
          min={dayOf(Date.now())}
          max="9999-12-31"
          bind:value={day}
        />
      </label>
      {#if classes.length > 1}
        <fieldset>
          <legend>{deskText.classes}</legend>
          {#each classes as { id, name } (id)}<label class="check">
              <input type="checkbox" value={id} bind:group={classIds} /><bdi>{name}</bdi>
            </label>{/each}
        </fieldset>
      {/if}
      {#await address then { audience }}
        {#if audience !== 'anyone'}<p class="note">{teachingText.homework.unreachable}</p>{/if}
      {/await}
    {/if}
  </form>
  {#snippet footer()}
    <button
      class="button primary"
      disabled={!lesson || isSending || (kind === 'homework' && classIds.length === 0)}
      {form}
    >
      {kind === 'lesson' ? t.start : t.setIt}
    </button>
  {/snippet}
</Dialog>
{#if dialog === 'words'}
  <LazyDialog
    load={() => import('../../lists/ListPicker.svelte')}
    props={{
      title: t.newWords,
      confirm: teachingText.lesson.useWords,
      onpick,
      onclose: () => (dialog = null),
    }}
  />
{:else if dialog === 'rounds' && lesson}
  <LazyDialog
    load={() => import('../../classroom/lesson/LessonEditor.svelte')}
    props={{
      lesson,
      onchange: (changes) => (draft.value = draft.value && { ...draft.value, ...changes }),
      onclose: () => (dialog = null),
    }}
  />
{/if}

<style>
  form {
    flex: none;
  }

  .source {
    align-items: end;
  }

  .source label {
    flex-basis: 12rem;
  }

  section {
    gap: 0.35rem;
    padding: 0.75rem;
    overflow-wrap: anywhere;
  }
</style>
