<script lang="ts">
  import { encode } from 'uqr';

  const { text, label }: { text: string; label: string } = $props();
  const { data, size } = $derived(encode(text, { border: 3, ecc: 'M' }));
  const path = $derived(
    data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<!-- Dark on white in both themes, since many scanners can't read it inverted. -->
<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <rect width={size} height={size} fill="#fff" />
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    width: 13rem;
    max-width: 100%;
    border-radius: 0.75rem;
  }
</style>
