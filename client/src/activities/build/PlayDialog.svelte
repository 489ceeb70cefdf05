<script lang="ts" module>
  export type Wish = 'play' | 'set-up' | 'link';
</script>

<script lang="ts">
  import { listed } from '../../i18n/formats';
  import { buildText } from '../../i18n/generated/build';
  import { playText as t } from '../../i18n/generated/buildDialogs';
  import ChoiceCard from '../../ui/ChoiceCard.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Editor } from './editor.svelte';
  import Flaws from './Flaws.svelte';

  /** Offers the other ways to play or, once one is wished for, names what it would leave out. */
  interface Props {
    editor: Editor;
    wish: Wish | null;
    onwish: (wish: Wish) => void;
    onconfirm: (wish: Wish) => void;
    onclose: () => void;
  }

  const { editor, wish, onwish, onconfirm, onclose }: Props = $props();
  const waiting = $derived(editor.draft.words.filter((word) => !word.placement));
</script>

{#if wish}
  <Dialog
    title={waiting.length > 0
      ? t.unplaced({ words: waiting.length })
      : editor.messageProblem
        ? t.noMessage
        : t.unfinished}
    {onclose}
  >
    {#if waiting.length > 0}<p>{t.leftOut({ labels: listed(waiting.map((word) => word.label)) })}</p>{/if}
    {#if editor.messageProblem}<p>{editor.messageProblem}</p>{/if}
    {#if editor.draft.isCrossword && editor.table.flaws.length + editor.clueless.length > 0}<Flaws
        {editor}
        offersMending={false}
      />{/if}
    {#snippet footer()}
      <button class="button" onclick={onclose}>{t.back}</button>
      <button class="button primary" onclick={() => onconfirm(wish)}>
        {waiting.length > 0 || editor.messageProblem ? t.goOn : t.goOnAnyway}
      </button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={buildText.play.more} {onclose}>
    <ChoiceCard picture="glass" colour="var(--green)" {...t.setUp} onclick={() => onwish('set-up')} />
    <ChoiceCard picture="link" colour="var(--blue)" {...t.link} onclick={() => onwish('link')} />
  </Dialog>
{/if}
