<script lang="ts" generics="Props extends object">
  import { common } from '../i18n/generated/frame';
  import { fetchComponent, fetchedComponent, type Load } from './lazy';

  /** A part of a screen whose code is fetched when it is first needed. The rest of the screen doesn't wait for it. */
  const { load, props }: { load: Load<Props>; props: Props } = $props();
  const fetching = $derived(fetchedComponent(load) ?? fetchComponent(load));
</script>

{#await fetching then Part}
  <Part {...props} />
{:catch}
  <p class="note problem">{common.notLoaded.title}. {common.notLoaded.advice}</p>
{/await}
