<script lang="ts">
  import type { Denial } from '@gridhall/shared/protocol/messages';
  import { denialText } from '../i18n/generated/dialogs';
  import { roomText } from '../i18n/generated/frame';
  import { router } from '../router.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import CodeBox from './CodeBox.svelte';

  interface Props {
    denial: Exclude<Denial, { code: 'seated-before' | 'card-needed' }>;
    /** Takes another seat that this browser has in the room. */
    goBack: (() => void) | undefined;
  }

  const PASSING: readonly (keyof typeof denialText)[] = [
    'room-locked',
    'room-full',
    'too-many-wrong-codes',
    'bug',
  ];

  const { denial, goBack }: Props = $props();
  const reason = $derived((denial.code === 'room-damaged' && denial.cause) || denial.code);
</script>

<DeadEnd {...denialText[reason]}>
  {#if reason === 'room-not-found'}
    <CodeBox />
  {:else if PASSING.includes(reason)}
    <button class="button primary" onclick={() => router.go(router.path, { replace: true })}>
      {roomText.tryAgain}
    </button>
  {/if}
  {#if goBack}<button class="button" onclick={goBack}>{roomText.backToOwnSeat}</button>{/if}
</DeadEnd>
