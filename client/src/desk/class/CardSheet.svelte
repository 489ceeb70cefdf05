<script lang="ts">
  import { spacedCard } from '@gridhall/shared/desk/card';
  import type { ClassRecord, PupilRecord } from '@gridhall/shared/desk/views';
  import { deskText } from '../../i18n/generated/desk';
  import { fetchAddress } from '../../room/invitation';
  import { BASE } from '../../router.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import PrintedPage from '../PrintedPage.svelte';

  /** Pupils' cards, to be printed and cut out. With `isShown` they are on the screen too. */
  const {
    record,
    pupils,
    isShown = false,
  }: { record: ClassRecord; pupils: readonly PupilRecord[]; isShown?: boolean } = $props();
  const t = $derived(deskText.cards);
  const address = fetchAddress(BASE);
</script>

{#snippet cards(base: string)}
  <ul>
    {#each pupils as { id, label: name, card } (id)}
      <li class="row">
        <div class="code"><QrCode text="{base}c#card={card}" label={t.qr({ name })} /></div>
        <div class="grow">
          <b><bdi>{name}</bdi></b>
          <p><bdi>{record.name}</bdi></p>
          <p class="how">{t.how({ address: base.replace(/^https?:\/\/|\/$/g, '') })}</p>
          <strong data-card={card} dir="ltr">{spacedCard(card)}</strong>
        </div>
      </li>
    {/each}
  </ul>
{/snippet}

{#await address then { base }}
  {#if isShown}{@render cards(base)}{/if}
  <PrintedPage>{@render cards(base)}</PrintedPage>
{/await}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  }

  li {
    padding: 0.6rem;
    border: 1px dashed #888;
    break-inside: avoid;
    overflow-wrap: anywhere;
  }

  .code {
    flex: none;
    width: 7rem;
  }

  .how {
    font-size: 0.75rem;
  }

  strong {
    font-size: clamp(0.9375rem, 4.8vw, 1.125rem);
    white-space: nowrap;
  }
</style>
