<script lang="ts">
  import type { Ruling } from '@gridhall/shared/tasks/judge';
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { codeText as t } from '../../../i18n/generated/code';

  /** Radio buttons, so that twenty cases are one stop for the keyboard. */
  const {
    rulings,
    index,
    onpick,
  }: { rulings: readonly Ruling[]; index: number; onpick: (index: number) => void } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="for-readers">{t.cases}</legend>
  {#each rulings as { isRight }, own (own)}
    <label class={{ right: isRight, chosen: own === index }}>
      <input
        class="covering"
        type="radio"
        {name}
        aria-label={t.caseButton({ number: own + 1, isRight })}
        checked={own === index}
        onchange={() => onpick(own)}
      />
      {#if isRight}<Check size={14} strokeWidth={3} />{:else}<X size={14} strokeWidth={3} />{/if}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    flex: none;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 3px;
  }

  label {
    position: relative;
    display: grid;
    place-items: center;
    height: 1.6rem;
    border-radius: 0.4rem;
    background: #b42318;
    color: #fff;
  }

  .right {
    background: var(--green);
  }

  .chosen {
    box-shadow:
      0 0 0 1px var(--card),
      0 0 0 3px var(--ink);
  }

  @media (min-width: 80rem) {
    fieldset {
      grid-template-columns: repeat(20, minmax(0, 1fr));
    }
  }
</style>
