<script lang="ts" generics="Props extends object">
  import { common } from '../i18n/generated/frame';
  import DeadEnd from './DeadEnd.svelte';
  import { fetchComponent, fetchedComponent, type Load } from './lazy';
  import Loading from './Loading.svelte';

  /** A screen whose code is fetched when it is first needed. */
  const { load, props }: { load: Load<Props>; props: Props } = $props();
</script>

{#await fetchedComponent(load) ?? fetchComponent(load)}
  <Loading />
{:then Page}
  <Page {...props} />
{:catch}
  <DeadEnd {...common.notLoaded}>
    <button class="button primary" onclick={() => location.reload()}>{common.reload}</button>
  </DeadEnd>
{/await}
