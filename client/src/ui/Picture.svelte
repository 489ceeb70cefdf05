<script lang="ts">
  import faces from './generated/faces.svg?no-inline';
  import { FACES, type PictureName } from './generated/pictures';
  import themes from './generated/themes.svg?no-inline';
  import things from './generated/things.svg?no-inline';

  /** A full-colour picture. `scripts/pictures.js` lists them. `x` and `y` place it within another SVG. */
  const {
    name,
    size = '1.5em',
    x,
    y,
  }: { name: PictureName; size?: string | number; x?: number; y?: number } = $props();
  const sprite = $derived(FACES.includes(name) ? faces : name.startsWith('theme-') ? themes : things);
</script>

<svg {x} {y} width={size} height={size} aria-hidden="true"><use href="{sprite}#{name}" /></svg>
