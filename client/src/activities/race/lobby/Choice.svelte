<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly (readonly [value: Value, text: string])[];
    value: Value;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="labelled">
  <label for={id}>{label}</label>
  <select {id} class="field" bind:value={() => value, onchange}>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</div>
