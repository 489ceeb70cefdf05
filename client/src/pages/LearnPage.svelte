<script lang="ts">
  import { onMount } from 'svelte';
  import { noteOpenedLink, roomOpenedFrom } from '../device/recent-rooms';
  import { createRoom } from '../headless/rooms';
  import { createSoloRoom } from '../headless/solo';
  import { roomText } from '../i18n/generated/frame';
  import { learnText as t } from '../i18n/generated/playLink';
  import { enterRoom, sayRequestRefusal } from '../room/open-room';
  import { knownPassword } from '../room/server-password';
  import { BASE, router } from '../router.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import Loading from '../ui/Loading.svelte';

  // Someone who works through the tasks alone has one room for them, which this page makes or returns to.
  const LINK = 'tasks';

  const isProgramLink = location.hash.length > 1;
  let problem = $state('');

  async function open(): Promise<void> {
    problem = '';
    const earlier = roomOpenedFrom(LINK);
    if (earlier) return router.go(`r/${earlier}`, { replace: true });
    const made = await createRoom(BASE, 'code', {}, { password: knownPassword() });
    // Without the server's password there is still a room to be had, though nobody can be invited to it.
    const ticket =
      !made.ok && made.refusal.code === 'password-needed' ? await createSoloRoom(BASE, 'code') : made;
    if (!ticket.ok) return void (problem = sayRequestRefusal(ticket.refusal));
    noteOpenedLink(LINK, ticket.value.code);
    enterRoom(ticket.value, { replace: true });
  }

  onMount(() => void (isProgramLink || open()));
</script>

{#if isProgramLink}
  <DeadEnd {...t.programLink} />
{:else if problem}
  <DeadEnd title={t.notOpened} advice={problem}>
    <button class="button primary" onclick={open}>{roomText.tryAgain}</button>
  </DeadEnd>
{:else}
  <Loading />
{/if}
