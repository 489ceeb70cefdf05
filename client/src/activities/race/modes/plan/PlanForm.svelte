<script lang="ts">
  import { MAX_ROUTE_TEXT } from '@gridhall/shared/activities/race/modes/route-text';
  import Check from '@lucide/svelte/icons/check';
  import Delete from '@lucide/svelte/icons/delete';
  import { raceText } from '../../../../i18n/generated/race';
  import { trapBoardText } from '../../../../i18n/generated/frame';
  import type { PlanPlay } from './play';
  import { isForBoard } from '../../../../traps/steering';

  interface Props {
    play: PlanPlay;
    hasStarted: boolean;
    /** The id of the line that says what is wrong with the route. */
    newsId: string;
  }

  const { play, hasStarted, newsId }: Props = $props();
  const { planner } = $derived(play);
  const disabled = $derived(!hasStarted);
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
    dir="ltr"
    aria-label={t.route}
    aria-describedby="{newsId} {letters}"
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
