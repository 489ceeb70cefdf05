<script lang="ts" module>
  import type { Animal, Colour } from '@gridhall/shared/room/profile';

  export interface Look {
    readonly animal: Animal | 'robot';
    readonly colour: Colour;
  }
</script>

<script lang="ts">
  import { cssColour } from './colours';
  import Picture from './Picture.svelte';

  interface Props {
    of: Look;
    size?: string;
    /** Needed only where no name stands beside it. */
    label?: string;
  }

  const { of: profile, size = '2rem', label }: Props = $props();
</script>

<span
  class={['avatar', { robot: profile.animal === 'robot' }]}
  style:width={size}
  style:height={size}
  style:background={cssColour(profile.colour)}
  role={label ? 'img' : undefined}
  aria-label={label}
  title={label}
>
  <Picture name={profile.animal} size="76%" />
</span>

<style>
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1.5px rgb(255 255 255 / 0.85);
  }

  .robot {
    border-radius: 28%;
  }
</style>
