<script lang="ts">
  import { spacedCard } from '@gridhall/shared/desk/card';
  import { MAX_PUPIL_NAME_LENGTH } from '@gridhall/shared/desk/limits';
  import type { PupilRecord } from '@gridhall/shared/desk/views';
  import { SUPPORTS, type Support } from '@gridhall/shared/room/class/sitting/state';
  import { untrack } from 'svelte';
  import { deskText } from '../../i18n/generated/desk';
  import AskingButton from '../../ui/AskingButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LiveField from '../../ui/LiveField.svelte';
  import Progress from '../Progress.svelte';
  import CardSheet from './CardSheet.svelte';
  import type { ClassProps } from './open-class.svelte';

  const { open, record, pupil, onclose }: ClassProps & { pupil: PupilRecord; onclose: () => void } = $props();
  const t = $derived(deskText.pupil);
  const { id } = untrack(() => pupil);
  const { name } = $derived(pupil);
  const others = $derived(record.pupils.filter((other) => other.id !== id));
  const sittings = $derived(
    record.sittings.flatMap((sitting, index) =>
      pupil.grades[index] ? { ...sitting, grade: pupil.grades[index] } : [],
    ),
  );
  let support = untrack(() => pupil.support);
  let twin = $state('');

  function toggle(one: Support): void {
    support = SUPPORTS.filter((other) => support.includes(other) !== (other === one));
    void open.change('change-pupil', { pupil: id, support: [...support] });
  }
</script>

<Dialog title={name} {onclose}>
  <label class="labelled">
    {t.name}
    <LiveField
      value={name}
      maxlength={MAX_PUPIL_NAME_LENGTH}
      onsave={(name) => name.trim() !== '' && open.change('change-pupil', { pupil: id, name })}
    />
  </label>
  <fieldset class="stack">
    <legend>{t.support}</legend>
    <p class="hint">{t.supportHint}</p>
    {#each SUPPORTS as one (one)}
      <label class="check">
        <input type="checkbox" checked={pupil.support.includes(one)} onchange={() => toggle(one)} />
        <span>{t.supports[one].name}<br /><span class="hint">{t.supports[one].hint}</span></span>
      </label>
    {/each}
  </fieldset>
  <div class="row wrap">
    <p class="grow">{t.card} <b data-card={pupil.card}>{spacedCard(pupil.card)}</b></p>
    <button class="button small" onclick={() => print()}>{deskText.print}</button>
    <AskingButton
      class="button small"
      ask={t.replacing}
      loss={() => t.replacingLoss({ name })}
      onact={() => open.change('replace-card', { pupil: id })}
    >
      {t.replace}
    </AskingButton>
  </div>
  <CardSheet {record} pupils={[pupil]} />
  <Progress
    {sittings}
    wordsMet={pupil.wordsMet}
    wordsKnown={pupil.wordsKnown}
    wordsMissed={pupil.wordsMissed}
  />
  {#if others.length > 0}
    <details>
      <summary>{t.merge}</summary>
      <label class="labelled">
        <span class="hint">{t.mergeInto}</span>
        <select class="field" bind:value={twin}>
          <option value=""></option>
          {#each others as other (other.id)}<option value={other.id}>{other.label}</option>{/each}
        </select>
      </label>
      <AskingButton
        class="button"
        disabled={!others.some((other) => other.id === twin)}
        ask={t.merging}
        loss={() =>
          t.mergingLoss({ name: others.find((other) => other.id === twin)?.label ?? '', other: pupil.label })}
        onact={() => open.change('merge-pupils', { pupil: twin, into: id })}
      >
        {t.merging.deed}
      </AskingButton>
    </details>
  {/if}
  <AskingButton
    class="button danger"
    ask={t.deleting}
    loss={() => t.deletingLoss({ name })}
    onact={() => open.change('delete-pupil', { pupil: id })}
  >
    {t.delete}
  </AskingButton>
</Dialog>

<style>
  fieldset {
    flex: none;
    gap: 0.4rem;
  }

  .grow {
    flex-basis: 11rem;
  }

  summary {
    padding-block: 0.5rem;
  }

  details label {
    margin-bottom: 0.5rem;
  }
</style>
