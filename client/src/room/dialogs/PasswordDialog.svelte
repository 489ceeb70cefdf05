<script lang="ts">
  import { passwordText as t } from '../../i18n/generated/dialogs';
  import Dialog from '../../ui/Dialog.svelte';

  const { wasWrong, onanswer }: { wasWrong: boolean; onanswer: (password: string | null) => void } = $props();
  let password = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onanswer(password);
  }
</script>

<Dialog title={t.title} onclose={() => onanswer(null)}>
  <form class="stack" onsubmit={submit}>
    <label class="labelled">
      {t.label}
      <input
        class="field"
        type="password"
        autocomplete="current-password"
        required
        data-first
        bind:value={password}
      />
    </label>
    {#if wasWrong}<p class="note problem" role="alert">{t.wrong}</p>{/if}
    <p class="hint">{t.hint}</p>
    <button class="button primary">{t.go}</button>
  </form>
</Dialog>
