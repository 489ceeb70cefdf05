<script lang="ts">
  import { editingText as t } from '../i18n/generated/frame';
  import { messages } from '../ui/messages.svelte';

  interface Props {
    label: string;
    min: number;
    max: number;
    value: number;
    onchange: (value: number) => void;
  }

  const { label, min, max, value, onchange }: Props = $props();

  // On change rather than on input: on the way to 40, a 4 would send most words off the grid.
  function set(input: HTMLInputElement): void {
    if (input.validity.valid) return onchange(input.valueAsNumber);
    messages.warn(t.range({ name: label, min, max }));
    input.valueAsNumber = value;
  }
</script>

<label class="labelled grow">
  {label}
  <input
    class="field"
    type="number"
    inputmode="numeric"
    required
    {min}
    {max}
    {value}
    onchange={({ currentTarget }) => set(currentTarget)}
  />
</label>
