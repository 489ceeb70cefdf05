<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { noteOpenedLink, roomOpenedFrom } from '../device/recent-rooms';
  import { visitPuzzle } from '../headless/rooms';
  import type { RequestRefusal } from '../headless/http';
  import { linkText as t } from '../i18n/generated/playLink';
  import { roomText } from '../i18n/generated/frame';
  import { enterRoom, sayRequestRefusal } from '../room/open-room';
  import { BASE, router } from '../router.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import Loading from '../ui/Loading.svelte';

  const { id }: { id: string } = $props();
  let refusal = $state<RequestRefusal | null>(null);

  let earlierCode = $state(untrack(() => roomOpenedFrom(id)));

  async function open(): Promise<void> {
    refusal = earlierCode = null;
    const ticket = await visitPuzzle(BASE, id);
    if (!ticket.ok) return void (refusal = ticket.refusal);
    noteOpenedLink(id, ticket.value.code);
    // In place of this page, so that Back doesn't make another room.
    enterRoom(ticket.value, { replace: true });
  }

  onMount(() => void (earlierCode || open()));
</script>

{#if earlierCode}
  <DeadEnd title={t.again.title} advice={t.again.advice}>
    <button class="button primary" onclick={() => router.go(`r/${earlierCode}`, { replace: true })}>
      {t.again.carryOn}
    </button>
    <button class="button" onclick={open}>{t.again.afresh}</button>
  </DeadEnd>
{:else if !refusal}
  <Loading text={t.opening} />
{:else if refusal.code === 'not-found'}
  <DeadEnd {...t.notFound} />
{:else}
  <DeadEnd title={t.notOpened} advice={sayRequestRefusal(refusal)}>
    <button class="button primary" onclick={open}>{roomText.tryAgain}</button>
  </DeadEnd>
{/if}
