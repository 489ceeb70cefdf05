<script lang="ts">
  import { MAX_PUPIL_NAME_LENGTH } from '@gridhall/shared/desk/limits';
  import { doorText as t } from '../../i18n/generated/classDoor';

  /** The two ways into a class: a card, or asking the teacher. */
  const {
    oncard,
    onapply,
  }: { oncard: (card: string) => void; onapply: ((name: string) => void) | undefined } = $props();
  let card = $state('');
  let name = $state('');

  function send(event: SubmitEvent, action: () => void): void {
    event.preventDefault();
    action();
  }
</script>

<form class="card stack" onsubmit={(event) => send(event, () => oncard(card))}>
  <label class="labelled">
    {t.card}
    <input
      dir="auto"
      class="field"
      required
      maxlength="30"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      bind:value={card}
    />
  </label>
  <button class="button primary">{t.useCard}</button>
</form>
{#if onapply}
  <form class="card stack" onsubmit={(event) => send(event, () => onapply(name))}>
    <p>{t.noCard}</p>
    <label class="labelled">
      {t.name}
      <input
        class="field"
        dir="auto"
        required
        pattern=".*\S.*"
        maxlength={MAX_PUPIL_NAME_LENGTH}
        autocomplete="off"
        bind:value={name}
      />
    </label>
    <button class="button">{t.apply}</button>
  </form>
{/if}

<style>
  form {
    padding: 1rem;
  }
</style>
