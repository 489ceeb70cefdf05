<script lang="ts">
  import type { SourceChoice } from '@gridhall/shared/activities/word-games/schemas';
  import { audienceOf, type ThemeLanguage } from '@gridhall/shared/themes/ids';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Search from '@lucide/svelte/icons/search';
  import SaveButton from '../../desk/SaveButton.svelte';
  import { freshTheme } from '../../device/met-words';
  import { lobbyText as t } from '../../i18n/generated/hunt';
  import type { PickedList } from '../../lists/ListPicker.svelte';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import Picture from '../../ui/Picture.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import type { WordGame } from './game.svelte';

  const { game, language }: { game: WordGame; language: ThemeLanguage } = $props();
  const { room } = $derived(game);
  const { source, shelved, hasDraft } = $derived(game.table);
  const list = $derived([source, ...shelved].find(({ kind }) => kind === 'list'));
  const given = $derived(shelved.find(({ kind }) => kind === 'draft'));
  const offered = $derived(game.themesIn(language));
  const hasAudiences = $derived(offered.some(({ id }) => audienceOf(id) === 'grown-ups'));
  const chosenAudience = $derived(audienceOf(source.theme));
  let audience = $derived(hasAudiences ? chosenAudience : 'everyone');
  let isPasting = $state(false);

  function choose(source: SourceChoice): void {
    room.session.play({ type: 'choose', source });
  }

  function chooseList(): void {
    if (list && source.kind !== 'list') choose({ kind: 'again', which: 'list' });
    else isPasting = true;
  }

  function onpick({ entries, title, language }: PickedList): void {
    choose({ kind: 'list', entries, title, language });
    isPasting = false;
  }
</script>

<fieldset class="stack" disabled={!room.directs} aria-label={t.title}>
  {#if hasAudiences}<Segmented
      bare
      label={t.audience}
      options={[
        ['everyone', t.audiences.everyone],
        ['grown-ups', t.audiences['grown-ups']],
      ]}
      value={audience}
      onchange={(value) => (audience = value)}
    />{/if}
  <div class={['themes', { few: !hasAudiences }]}>
    {#each offered.filter(({ id }) => audienceOf(id) === audience) as { id, title } (id)}
      <button
        class="button theme"
        aria-pressed={source.theme === id}
        onclick={() => choose(freshTheme(language, id))}
      >
        <Picture name="theme-{id}" size="3em" />
        {title}
      </button>
    {/each}
  </div>
  <div class="row wrap others">
    <div class="row own">
      <button class="button grow" aria-pressed={source.kind === 'list'} onclick={chooseList}>
        <ListPlus size={18} /><bdi class="clip">{list?.title || t.ownList}</bdi>
      </button>
      {#if list}
        <button
          class="button icon"
          aria-label={t.editList}
          title={t.editList}
          onclick={() => (isPasting = true)}
        >
          <Pencil size={18} />
        </button>
      {/if}
      {#if game.seat.ownList}
        {const { title, language, entries } = $derived(game.seat.ownList)}
        <SaveButton bare item={() => ({ kind: 'list', title, language, words: entries })} />
      {/if}
    </div>
    {#if given}
      <button class="button" onclick={() => choose({ kind: 'again', which: 'draft' })}>
        <Search size={18} /><bdi class="clip">{given.title || t.given}</bdi>
      </button>
    {/if}
    {#if hasDraft}
      <button class="button" aria-pressed={source.kind === 'table'} onclick={() => choose({ kind: 'table' })}>
        <PencilRuler size={18} />{t.ourPuzzle}
      </button>
    {/if}
  </div>
</fieldset>
{#if isPasting}
  <LazyDialog
    load={() => import('../../lists/ListPicker.svelte')}
    props={{
      current: game.seat.ownList ?? undefined,
      title: t.ownList,
      confirm: t.useList,
      onpick,
      onclose: () => (isPasting = false),
    }}
  />
{/if}

<style>
  fieldset {
    gap: 0.4rem;
  }

  .themes {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.4rem;
  }

  .theme {
    flex-direction: column;
    gap: 0.25rem;
    justify-content: start;
    padding: 0.5rem 0 0.3rem;
    border-radius: 0.9rem;
    font-size: clamp(0.56rem, 2.9vw, 0.875rem);
    line-height: 1.1;
  }

  .few {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .few .theme {
    font-size: 0.875rem;
  }

  .others > * {
    flex: 1 1 10rem;
    min-width: 0;
  }

  .own {
    gap: 0.25rem;
  }

  .button[aria-pressed='true'] {
    box-shadow: 0 0 0 1px var(--action);
    opacity: 1;
  }

  @media (width >= 44rem) {
    fieldset,
    .themes {
      gap: 0.6rem;
    }

    .theme {
      gap: 0.5rem;
      min-height: 7rem;
      padding: 0.9rem 0.2rem 0.4rem;
    }
  }
</style>
