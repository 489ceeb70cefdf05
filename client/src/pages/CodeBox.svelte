<script lang="ts">
  import { parseCard } from '@gridhall/shared/desk/card';
  import { parseCode } from '@gridhall/shared/room/code';
  import { homeText as t } from '../i18n/generated/home';
  import { router } from '../router.svelte';

  let typed = $state('');
  let isWrong = $state(false);
  const id = $props.id();

  function join(event: SubmitEvent): void {
    event.preventDefault();
    // A whole link pasted here is as good as its code.
    const code = parseCode(/\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed);
    const card = parseCard(typed);
    isWrong = code === null && card === null;
    if (code) router.go(`r/${code}`);
    else if (card) router.go(`c#card=${card}`);
  }
</script>

<form class="stack" onsubmit={join}>
  <div class="row">
    <input
      dir="auto"
      class="field"
      bind:value={typed}
      aria-label={t.code}
      aria-invalid={isWrong}
      aria-describedby={isWrong ? id : undefined}
      placeholder={t.code}
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
      oninput={() => (isWrong = false)}
    />
    <button class="button">{t.join}</button>
  </div>
  {#if isWrong}<p {id} class="note problem" role="alert">{t.badCode}</p>{/if}
</form>

<style>
  input,
  button {
    min-height: 3rem;
  }

  input {
    font-size: 1.1rem;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
</style>
