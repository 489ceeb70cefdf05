<script lang="ts">
  import type { Item, ListedItem } from '@gridhall/shared/desk/views';
  import { searchable } from '@gridhall/shared/letters/letters';
  import { toTitle } from '@gridhall/shared/wordsearch/draft';
  import { MAX_TITLE_LENGTH } from '@gridhall/shared/wordsearch/limits';
  import Copy from '@lucide/svelte/icons/copy';
  import Link from '@lucide/svelte/icons/link';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { newSecret } from '../../headless/secret';
  import { deskText } from '../../i18n/generated/desk';
  import type { PickedList } from '../../lists/ListPicker.svelte';
  import { openWorksheet } from '../../print/worksheet';
  import { openRoom } from '../../room/open-room';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import { sayShortDate } from '../days';
  import type { Desk } from '../desk.svelte';
  import LinkDialog from '../LinkDialog.svelte';
  import NameDialog from '../NameDialog.svelte';
  import { askDesk, orWarn } from '../requests';
  import { lessonOfWords } from './lessons';

  /** One kind of item, or with a search all that match. */
  const { desk, kind, search }: { desk: Desk; kind: Item['kind'] | undefined; search: string } = $props();
  const t = $derived(deskText.library);
  /** Each keeps its row, with a way to bring it back. */
  let deleted = $state.raw<readonly ListedItem[]>([]);
  const items = $derived(
    [...desk.view.library.filter(({ id }) => !deleted.some((one) => one.id === id)), ...deleted]
      .filter((item) => (search ? searchable(item.title).includes(searchable(search)) : item.kind === kind))
      .sort((one, other) => other.savedAt - one.savedAt),
  );
  let editing = $state.raw<{ id: string; item: Item } | null>(null);
  let isAdding = $state(false);
  let renaming = $state.raw<ListedItem | null>(null);
  let shared = $state('');

  const read = (id: string): Promise<Item | undefined> => orWarn(askDesk('read-item', { id }));
  const save = async (id: string, item: Item): Promise<boolean> =>
    (await desk.change('save-item', { id, item: item as never })) !== undefined;

  async function open({ id }: ListedItem): Promise<void> {
    const item = await read(id);
    if (item?.kind === 'draft') await openRoom('build', { draft: item.draft });
    else if (item?.kind === 'board') await openRoom('design', { board: item.board, moves: item.moves });
    else if (item) editing = { id, item };
  }

  async function print({ id }: ListedItem): Promise<void> {
    const item = await read(id);
    if (item?.kind === 'list') await openWorksheet(item);
  }

  async function copy({ id }: ListedItem): Promise<void> {
    const item = await read(id);
    if (item) await save(newSecret(), { ...item, title: toTitle(t.copyOf({ title: item.title })) });
  }

  async function setDeleted(item: ListedItem, isDeleted: boolean): Promise<void> {
    if (isDeleted) deleted = [...deleted, item];
    const isDone = (await desk.change('delete-item', { id: item.id, isDeleted })) !== undefined;
    if (isDone !== isDeleted) deleted = deleted.filter((one) => one !== item);
  }

  async function share({ id }: ListedItem): Promise<void> {
    shared = (await orWarn(askDesk('share-item', { id })))?.secret ?? '';
  }

  async function keepList({ title, language, entries: words }: PickedList): Promise<void> {
    const [id, isLesson] = [editing?.id ?? newSecret(), !editing && kind === 'lesson'];
    const item: Item = isLesson
      ? { kind: 'lesson', title, lesson: lessonOfWords(title, language, words) }
      : { kind: 'list', title, language, words };
    if (!(await save(id, item))) return;
    isAdding = false;
    editing = isLesson ? { id, item } : null;
  }
</script>

{#snippet tool(Icon: typeof Trash, label: string, onclick: () => void)}
  <button class="button small icon quiet" aria-label={label} title={label} {onclick}>
    <Icon size={16} />
  </button>
{/snippet}

<div class="row wrap spread">
  <h1>{search || !kind ? t.found : t.kinds[kind]}</h1>
  {#if !search && (kind === 'list' || kind === 'lesson')}<button
      class="button primary"
      onclick={() => (isAdding = true)}
    >
      {t.add[kind]}
    </button>{/if}
</div>
{#if items.length === 0}
  <p class="hint">{search ? t.nothingFound : t.empty}</p>
{:else}
  <ul class="card rows">
    {#each items as item (item.id)}
      {const name = $derived(item.title || t.untitled)}
      <li class="row wrap">
        {#if deleted.includes(item)}
          <button
            class="button small"
            {@attach (button) => button.focus()}
            onclick={() => setDeleted(item, false)}
          >
            {t.undo}
          </button>
          <p class="grow" role="status">{t.deleted({ name })}</p>
        {:else}
          <button class="grow name" onclick={() => open(item)}>
            <bdi>{name}</bdi>
            <span class="hint">{search ? `${t.kinds[item.kind]} · ` : ''}{sayShortDate(item.savedAt)}</span>
          </button>
          <span class="row tools">
            {#if item.kind === 'list'}{@render tool(Printer, t.print({ name }), () => print(item))}{/if}
            {@render tool(Pencil, t.rename({ name }), () => (renaming = item))}
            {@render tool(Copy, t.copy({ name }), () => copy(item))}
            {@render tool(Link, t.share({ name }), () => share(item))}
            {@render tool(Trash, t.delete({ name }), () => setDeleted(item, true))}
          </span>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

{#if editing?.item.kind === 'lesson'}
  {const { id, item } = $derived(editing)}
  <LazyDialog
    load={() => import('./SavedLesson.svelte')}
    props={{
      lesson: editing.item.lesson,
      onsave: (lesson) => save(id, { ...item, kind: 'lesson', title: lesson.title, lesson } as Item),
      onclose: () => (editing = null),
    }}
  />
{:else if editing || isAdding}
  <LazyDialog
    load={() => import('../../lists/ListPicker.svelte')}
    props={{
      title: t.words,
      confirm: t.saveWords,
      current: editing?.item.kind === 'list' ? { ...editing.item, entries: editing.item.words } : undefined,
      place: editing?.id,
      onpick: keepList,
      onclose: () => ([editing, isAdding] = [null, false]),
    }}
  />
{:else if renaming}
  {const { id, title } = $derived(renaming)}
  <NameDialog
    {...t.renaming}
    value={title}
    maxlength={MAX_TITLE_LENGTH}
    onname={(title) => desk.change('rename-item', { id, title })}
    onclose={() => (renaming = null)}
  />
{:else if shared}
  <LinkDialog {...t.sharing} fragment="item={shared}" onclose={() => (shared = '')} />
{/if}

<style>
  .name {
    flex-basis: 10rem;
    min-height: 2.25rem;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .name bdi {
    color: var(--action);
    font-weight: 500;
  }

  .tools {
    gap: 0;
  }
</style>
