<script lang="ts">
  import { trapBoardText } from '../i18n/generated/frame';

  /** A route in letters, with what they stand for: they are English initials, and D is no "derecha". */
  const { route }: { route: string } = $props();
</script>

{#if route}<span class="hint">
    <code dir="ltr">{route}</code> <small>{trapBoardText.letters}</small>
  </span>{/if}

<style>
  span,
  small {
    display: block;
    width: 100%;
  }

  code {
    font-family: ui-monospace, monospace;
    letter-spacing: 0.08em;
    overflow-wrap: anywhere;
  }
</style>
