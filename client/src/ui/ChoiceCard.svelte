<script lang="ts">
  import type { PictureName } from './generated/pictures';
  import Picture from './Picture.svelte';

  interface Props {
    picture: PictureName;
    colour: string;
    name: string;
    blurb: string;
    badge?: string | undefined;
    disabled?: boolean;
    onclick: () => void;
  }

  const { picture, colour, name, blurb, badge, disabled = false, onclick }: Props = $props();
</script>

<button class="card row" style:--colour={colour} {disabled} {onclick}>
  <span class="icon"><Picture name={picture} size="72%" /></span>
  <span class="grow">
    <strong>{name}</strong>
    <span class="hint">{blurb}</span>
  </span>
  {#if badge}<span class="badge">{badge}</span>{/if}
</button>

<style>
  button {
    gap: 0.9rem;
    width: 100%;
    padding: 0.85rem;
    text-align: start;
    transition:
      transform 120ms,
      border-color 120ms;
  }

  button:hover:enabled {
    border-color: var(--colour);
    transform: translateY(-1px);
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 3.1rem;
    height: 3.1rem;
    border-radius: 0.8rem;
    background: var(--tile);
  }

  button:disabled .icon {
    opacity: 0.5;
  }

  strong {
    display: block;
    font-size: 1.0625rem;
    font-weight: 600;
  }

  .badge {
    padding: 0.15rem 0.6rem;
    border-radius: 1rem;
    background: var(--action-soft);
    color: var(--action);
    font-size: 0.8125rem;
    font-weight: 500;
  }
</style>
