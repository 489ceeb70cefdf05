<script lang="ts">
  import { MAX_ROUTE_TEXT } from '@gridhall/shared/activities/race/route-text';
  import Check from '@lucide/svelte/icons/check';
  import Delete from '@lucide/svelte/icons/delete';
  import { raceText } from '../../i18n/race';
  import { trapBoardText } from '../../i18n/trap-board';
  import type { Planner } from './planner.svelte';
  import { isForBoard } from './steering';

  interface Props {
    planner: Planner;
    disabled: boolean;
    /** The id of the line that says what is wrong with the route. */
    news: string;
  }

  const { planner, disabled, news }: Props = $props();
  const t = $derived(raceText.plan);
  const letters = $props.id();
  let field: HTMLElement;

  /** The board takes single steps, so whoever begins a loop there goes on typing in the field. */
  function onkeydown(event: KeyboardEvent): void {
    if (isForBoard(event) && /^[\d(]$/.test(event.key)) field.focus();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    planner.send(true);
  }
</script>

<svelte:window {onkeydown} />

<form class="row" {onsubmit}>
  <input
    bind:this={field}
    class="field"
    aria-label={t.route}
    aria-describedby="{news} {letters}"
    aria-invalid={planner.problem !== null}
    placeholder={t.route}
    autocapitalize="characters"
    autocomplete="off"
    spellcheck="false"
    maxlength={MAX_ROUTE_TEXT}
    {disabled}
    value={planner.text}
    oninput={({ currentTarget }) => planner.write(currentTarget.value)}
  />
  <button
    class="button icon"
    type="button"
    aria-label={t.undo}
    disabled={planner.text === ''}
    onclick={() => planner.takeBack()}
  >
    <Delete size={20} />
  </button>
  <button class="button primary" disabled={disabled || planner.problem !== null || planner.route === ''}>
    <Check size={18} />{t.ready}
  </button>
</form>
<p id={letters} hidden>{trapBoardText.letters}</p>

<style>
  form {
    width: 100%;
  }

  input:not(:placeholder-shown) {
    font-family: ui-monospace, monospace;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  [aria-invalid='true'] {
    border-color: var(--danger);
  }

  .primary {
    flex: none;
  }
</style>
