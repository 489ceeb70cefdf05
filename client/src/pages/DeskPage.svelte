<script lang="ts">
  import { MAX_CLASS_NAME_LENGTH, MAX_PUPIL_NAME_LENGTH } from '@gridhall/shared/desk/limits';
  import { ITEM_KINDS } from '@gridhall/shared/desk/views';
  import Settings from '@lucide/svelte/icons/settings';
  import { onMount } from 'svelte';
  import ClassPage from '../desk/class/ClassPage.svelte';
  import '../desk/desk.css';
  import { Desk } from '../desk/desk.svelte';
  import { takeFragment } from '../desk/enter';
  import KeptRooms from '../desk/KeptRooms.svelte';
  import Library from '../desk/library/Library.svelte';
  import NameDialog from '../desk/NameDialog.svelte';
  import { askDesk, orWarn } from '../desk/requests';
  import Shelves from '../desk/Shelves.svelte';
  import { Unsent } from '../device/unsent.svelte';
  import { deskText as t } from '../i18n/generated/desk';
  import { router } from '../router.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import LazyDialog from '../ui/LazyDialog.svelte';
  import Loading from '../ui/Loading.svelte';
  import Logo from '../ui/Logo.svelte';
  import { messages } from '../ui/messages.svelte';

  /** `place` is a class's id, a kind of item, or `rooms`. */
  const { place = '' }: { place?: string | undefined } = $props();
  const desk = new Desk();
  const { classes, isKeySaved } = $derived(desk.view);
  const kind = $derived(ITEM_KINDS.find((one) => one === place));
  const classId = $derived(kind || place === 'rooms' ? undefined : place || classes[0]?.id);
  let search = $state('');
  let dialog = $state<'key' | 'settings' | 'new-class' | null>(null);
  const invitation = new Unsent('invitation', '');
  /** A key that would take the place of a desk whose own key hasn't been saved. */
  let otherKey = $state<string | null>(null);

  onMount(async () => {
    const fragment = takeFragment();
    const [key, item] = [fragment.get('key'), fragment.get('item')];
    await desk.refresh();
    invitation.value = fragment.get('invite') ?? invitation.value;
    if (key && !isKeySaved && (await orWarn(askDesk('show-key', {})))?.key !== key) otherKey = key;
    else if (key) await desk.change('enter', { key });
    const copy = item && (await desk.change('take-item', { secret: item }));
    if (!copy) return;
    messages.say(t.library.taken({ title: copy.title }));
    router.go(`desk/${copy.kind}`, { replace: true });
  });

  async function goToClass(made: Promise<{ classId: string } | undefined>): Promise<unknown> {
    const answer = await made;
    if (answer) invitation.clear();
    if (answer) router.go(`desk/${answer.classId}`);
    return answer;
  }

  function changeDesk(): void {
    if (otherKey) void desk.change('enter', { key: otherKey });
    otherKey = null;
  }
</script>

<svelte:head><title>{t.title} · Gridhall</title></svelte:head>

<header class="row">
  <Logo compact />
  <b class="grow clip">{t.title}</b>
  {#if desk.exists}
    <button class="button" onclick={() => (dialog = 'key')}>{t.key.open}</button>
    <button
      class="button icon"
      aria-label={t.settings.title}
      title={t.settings.title}
      onclick={() => (dialog = 'settings')}
    >
      <Settings size={18} />
    </button>
  {/if}
</header>
{#if desk.isLoaded}
  <div class="desk">
    <Shelves
      {desk}
      current={search ? '' : (classId ?? place)}
      bind:search
      onnewclass={() => (dialog = 'new-class')}
    />
    <main class="stack">
      {#if desk.problem}<p class="note problem" role="alert">{desk.problem}</p>{/if}
      {#if !isKeySaved}
        <div class="note row wrap">
          <p class="grow">{t.key.unsaved}</p>
          <button class="button small" onclick={() => (dialog = 'key')}>{t.key.save}</button>
        </div>
      {/if}
      {#if search.trim() || kind}
        <Library {desk} {kind} search={search.trim()} />
      {:else if place === 'rooms'}
        <KeptRooms {desk} />
      {:else if classId}
        {#key classId}<ClassPage {desk} {classId} />{/key}
      {:else}
        <h1>{t.welcome.title}</h1>
        <p>{t.welcome.about}</p>
        <div>
          <button class="button primary large" onclick={() => (dialog = 'new-class')}>
            {t.welcome.make}
          </button>
        </div>
        {#if !desk.exists}<p class="hint">{t.welcome.haveOne}</p>{/if}
      {/if}
    </main>
  </div>
{:else if desk.problem}
  <main class="stack waiting">
    <p class="note problem" role="alert">{desk.problem}</p>
    <button class="button" onclick={() => desk.refresh()}>{t.tryAgain}</button>
  </main>
{:else}
  <Loading />
{/if}

{#if dialog === 'key'}
  <LazyDialog
    load={() => import('../desk/KeyDialog.svelte')}
    props={{ desk, onclose: () => (dialog = null) }}
  />
{:else if dialog === 'settings'}
  <LazyDialog
    load={() => import('../desk/DeskSettings.svelte')}
    props={{ desk, onclose: () => (dialog = null) }}
  />
{:else if dialog === 'new-class'}
  <NameDialog
    {...t.newClass}
    maxlength={MAX_CLASS_NAME_LENGTH}
    onname={(name) => goToClass(desk.change('make-class', { name }))}
    onclose={() => (dialog = null)}
  />
{:else if invitation.value}
  <NameDialog
    {...t.joining}
    maxlength={MAX_PUPIL_NAME_LENGTH}
    onname={(name) => goToClass(desk.change('join-class', { secret: invitation.value, name }))}
    onclose={() => invitation.clear()}
  />
{:else if otherKey}
  <Confirm
    {...t.key.changing}
    loss={t.settings.unsavedLoss}
    onconfirm={changeDesk}
    onclose={() => (otherKey = null)}
  />
{/if}

<style>
  header {
    padding: 0.5rem min(1.25rem, 3vw);
    border-bottom: 1px solid var(--line);
    background: var(--card);
  }

  .desk,
  .waiting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 1.5rem;
    align-items: start;
    padding: min(1.25rem, 3vw);
  }

  main :global(h1) {
    font-size: 1.6rem;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  @media (width >= 56rem) {
    .desk {
      grid-template-columns: 14rem minmax(0, 72rem);
    }
  }
</style>
