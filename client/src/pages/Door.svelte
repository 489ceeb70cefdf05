<script lang="ts">
  import type { Snippet } from 'svelte';

  /** One of the home page's three ways in. */
  interface Props {
    name: string;
    blurb: string;
    colour: string;
    disabled?: boolean;
    onclick: () => void;
    /** Its picture. */
    children: Snippet;
  }

  const { name, blurb, colour, disabled = false, onclick, children }: Props = $props();
</script>

<button style:background={colour} {disabled} {onclick}>
  <span class="grow"><strong>{name}</strong> <span>{blurb}</span></span>
  <span class="row art">{@render children()}</span>
</button>

<style>
  button {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 5.4rem;
    padding: 0.75rem 1rem;
    border-radius: 1.1rem;
    box-shadow: 0 4px 0 rgb(0 0 0 / 0.2);
    color: #fff;
    font-size: 0.875rem;
    line-height: 1.25;
    text-align: start;
    transition: transform 120ms;
  }

  button:hover:enabled {
    transform: translateY(-2px);
  }

  strong {
    display: block;
    margin-bottom: 0.15rem;
    font-size: 1.3rem;
  }

  .art {
    gap: 0;
    font-size: 3.25rem;
  }

  .art > :global(* + *) {
    margin-inline-start: -0.25em;
  }

  @media (width >= 56rem) {
    button {
      flex-direction: column-reverse;
      gap: 1.25rem;
      padding: 2rem 1.25rem 1.5rem;
      font-size: 1rem;
      text-align: center;
    }

    strong {
      font-size: 1.6rem;
    }

    .art {
      font-size: 5.5rem;
    }
  }
</style>
