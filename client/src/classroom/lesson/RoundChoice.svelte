<script lang="ts" generics="Value extends string">
  /** One setting of a round, in the lesson editor. */
  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [value: string, text: string])[];
    onchange: (value: Value) => void;
  }

  const { label, value, options, onchange }: Props = $props();
</script>

<label class="labelled">
  {label}
  <select class="field" {value} onchange={({ currentTarget }) => onchange(currentTarget.value as Value)}>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</label>

<style>
  label {
    flex: 1 1 auto;
    gap: 0.1rem;
    font-size: 0.8125rem;
  }

  select {
    min-height: 2.25rem;
    padding: 0.2rem 0.3rem;
  }
</style>
