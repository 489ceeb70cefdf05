<script lang="ts">
  import type { AnswerView, QuestionView } from '@gridhall/shared/activities/wordrun/view-types';
  import type { Move } from '@gridhall/shared/traps/board';
  import { MAX_CLUE_LENGTH } from '@gridhall/shared/wordsearch/limits';
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import { onMount, untrack } from 'svelte';
  import { Unsent } from '../../device/unsent.svelte';
  import { runText as t } from '../../i18n/generated/wordrun';
  import type { RoomState } from '../../room/room-state.svelte';
  import { ARROWS } from '../../traps/steering';
  import ExtraKeys from '../word-games/ExtraKeys.svelte';

  /** As Latin, Arabic, Persian and Chinese keyboards type them. */
  const DIGITS = ['1١۱１', '2٢۲２', '3٣۳３', '4٤۴４'];

  interface Props {
    room: RoomState;
    question: QuestionView;
    last: AnswerView | null;
    /** False before the start, and while an answer is on its way. */
    isOpen: boolean;
    /** An arrow key in the empty box. */
    onmove: (move: Move) => void;
  }

  const { room, question, last, isOpen, onmove }: Props = $props();
  const { turn, choices, toCopy } = $derived(question);
  const typed = untrack(
    () => new Unsent(`${room.view.room.code}:${room.view.table.round}:${room.me.id}:answer`, ''),
  );
  const prompt = $derived(question.isJumble ? t.unscramble({ letters: question.prompt }) : question.prompt);
  const ask = $derived(toCopy !== null ? t.copyIt : question.language ? t.typeWord : t.typeMeaning);
  const promptId = $props.id();
  /** What was nearly right comes back, to be mended. */
  const toMend = $derived(last && (!last.word || last.verdict === 'miscopied') ? last.text : '');
  let box: HTMLInputElement;

  onMount(() => void requestAnimationFrame(() => box?.focus({ preventScroll: true })));
  $effect(() => {
    const text = turn > 0 && toMend;
    if (text) untrack(() => (typed.value ||= text));
  });

  /** Someone who can't see that their last try came back types the word afresh, after it. */
  function withoutOldTry(text: string): string {
    const rest = text.slice(toMend.length);
    return text.startsWith(toMend) && rest.length >= Math.max(2, toMend.length - 1) ? rest : text;
  }

  function askChoices(): void {
    box.focus({ preventScroll: true });
    if (isOpen) room.session.play({ type: 'ask-choices', turn });
  }

  function answer(event: SubmitEvent): void {
    event.preventDefault();
    box.focus({ preventScroll: true });
    if (!isOpen || choices || typed.value.trim() === '') return;
    room.session.play({ type: 'answer', turn, text: withoutOldTry(typed.value) });
    typed.clear();
  }

  function pick(choice: number): void {
    if (isOpen) room.session.play({ type: 'pick', turn, choice });
    typed.clear();
    box.focus({ preventScroll: true });
  }

  function oninput(): void {
    if (!choices) return;
    const choice = DIGITS.findIndex((forms) => forms.includes(typed.value.at(-1) ?? ' '));
    if (choices[choice] !== undefined) pick(choice);
  }

  function insert(letter: string): void {
    box.setRangeText(letter, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
    typed.value = box.value;
    box.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = typed.value === '' && !event.isComposing ? ARROWS[event.key] : undefined;
    if (!move) return;
    event.preventDefault();
    onmove(move);
  }
</script>

<form class="stack" onsubmit={answer}>
  <p
    class={['prompt', { long: prompt.length + (toCopy?.length ?? 0) > 28 }]}
    id={promptId}
    aria-live="polite"
  >
    {#if question.isReview}<small>{t.review}</small>{/if}
    <bdi data-prompt>{prompt}</bdi>
    {#if toCopy !== null}<span class="follows-text arrow">→</span>
      <bdi class="copy" lang={question.language} data-to-copy>{toCopy}</bdi>{/if}
    {#if choices}<span class="for-readers">
        {choices.map((choice, index) => `${index + 1}: ${choice}`).join(', ')}
      </span>{/if}
  </p>
  <p id="{promptId}-keys" hidden>{t.keys}</p>
  <!-- The box stays while choices show, so that a phone's keyboard doesn't come and go. -->
  <div class={['row', { 'for-readers': choices }]}>
    <input
      class="field"
      bind:this={box}
      bind:value={typed.value}
      aria-label={choices ? t.typeNumber : ask}
      aria-describedby="{promptId} {promptId}-keys"
      placeholder={ask}
      lang={question.language}
      maxlength={MAX_CLUE_LENGTH}
      dir="auto"
      autocomplete="off"
      autocorrect="off"
      autocapitalize="off"
      spellcheck="false"
      enterkeyhint="send"
      {oninput}
      {onkeydown}
    />
    {#if !choices}<button class="button primary icon" aria-label={t.answer} aria-disabled={!isOpen}>
        <CornerDownLeft class="follows-text" size={20} />
      </button>{/if}
  </div>
  {#if choices}
    <div class="choices" role="group" aria-label={t.choices}>
      {#each choices as choice, index (index)}
        <button type="button" class="button" onclick={() => pick(index)}>
          <kbd>{index + 1}</kbd><bdi>{choice}</bdi>
        </button>
      {/each}
    </div>
  {:else}
    <div class="row keys">
      <ExtraKeys
        letters={question.extraLetters.map((letter) => letter.toLocaleLowerCase(question.language ?? 'en'))}
        onletter={insert}
      />
      <button type="button" class="button small" disabled={!question.mayChoose} onclick={askChoices}>
        {t.askChoices}
      </button>
    </div>
  {/if}
</form>

<style>
  .arrow {
    display: inline-block;
  }

  form {
    position: relative;
    flex: none;
    gap: 0.3rem;
  }

  .prompt {
    min-height: 1.75rem;
    max-height: 6em;
    padding-block: 0.1em;
    overflow-y: auto;
    font-size: clamp(1.3rem, 3vw, 2rem);
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .long {
    font-size: clamp(1rem, 2vw, 1.4rem);
  }

  small {
    padding: 0.1rem 0.4rem;
    border-radius: 0.5rem;
    background: var(--tile);
    font-size: 0.75rem;
    font-weight: 400;
    vertical-align: middle;
  }

  .copy {
    color: var(--gold-ink);
  }

  input {
    font-size: 1.125rem;
  }

  .row {
    gap: 0.3rem;
  }

  .row > .button {
    flex: none;
  }

  .choices {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }

  .choices .button {
    min-height: 2.45rem;
    padding: 0.1rem 0.4rem;
    line-height: 1.1;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  kbd {
    color: var(--muted);
    font: inherit;
    font-size: 0.75rem;
  }
</style>
