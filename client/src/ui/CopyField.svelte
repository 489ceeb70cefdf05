<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { common } from '../i18n/generated/frame';
  import { copyFrom } from './clipboard';

  const { label, value }: { label: string; value: string } = $props();
  let input: HTMLInputElement;
</script>

<div class="row">
  <input
    bind:this={input}
    class="field"
    dir="ltr"
    readonly
    aria-label={label}
    {value}
    onfocus={() => input.select()}
  />
  <button class="button primary" onclick={() => copyFrom(input)}><Copy size={18} />{common.copy}</button>
</div>
