<script lang="ts">
  import type { PictureName } from './generated/pictures';
  import sprite from './generated/pictures.svg?no-inline';

  /** A full-colour picture. `scripts/pictures.js` lists them. `x` and `y` place it within another SVG. */
  const {
    name,
    size = '1.5em',
    x,
    y,
  }: { name: PictureName; size?: string | number; x?: number; y?: number } = $props();
</script>

<svg {x} {y} width={size} height={size} aria-hidden="true"><use href="{sprite}#{name}" /></svg>
