<script lang="ts">
  import { ITEM_KINDS } from '@gridhall/shared/desk/views';
  import Plus from '@lucide/svelte/icons/plus';
  import { deskText as t } from '../i18n/generated/desk';
  import { BASE, router } from '../router.svelte';
  import type { Desk } from './desk.svelte';

  /** The way round the desk. */
  interface Props {
    desk: Desk;
    current: string;
    search: string;
    onnewclass: () => void;
  }

  let { desk, current, search = $bindable(), onnewclass }: Props = $props();
  const { classes, library, rooms } = $derived(desk.view);
</script>

{#snippet link(place: string, name: string, count?: number)}
  <li>
    <a
      class="row"
      href="{BASE}desk/{place}"
      aria-current={place === current ? 'page' : undefined}
      onclick={router.follow}
    >
      <bdi class="grow clip">{name}</bdi>{#if count}<span class="hint">{count}</span>{/if}
    </a>
  </li>
{/snippet}

<nav class="stack" aria-label={t.title}>
  {#if library.length > 0}<input
      class="field"
      type="search"
      dir="auto"
      aria-label={t.library.search}
      placeholder={t.library.search}
      bind:value={search}
    />{/if}
  <p class="hint">{t.classes}</p>
  <ul aria-label={t.classes}>
    {#each classes as { id, name } (id)}{@render link(id, name)}{/each}
    <li><button class="row" onclick={onnewclass}><Plus size={16} />{t.newClass.title}</button></li>
  </ul>
  <p class="hint">{t.library.title}</p>
  <ul aria-label={t.library.title}>
    {#each ITEM_KINDS as kind (kind)}
      {@render link(kind, t.library.kinds[kind], library.filter((item) => item.kind === kind).length)}
    {/each}
    {@render link('rooms', t.rooms.title, rooms.length)}
  </ul>
</nav>

<style>
  nav {
    gap: 0.35rem;
  }

  a,
  button {
    width: 100%;
    min-height: 2.625rem;
    padding-inline: 0.75rem;
    border-radius: 0.6rem;
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }

  button,
  [aria-current] {
    color: var(--action);
  }

  [aria-current] {
    background: var(--action-soft);
    font-weight: 600;
  }

  @media (width < 56rem) {
    p {
      display: none;
    }

    ul {
      display: flex;
      overflow-x: auto;
    }

    li {
      flex: none;
      max-width: 14rem;
    }
  }
</style>
