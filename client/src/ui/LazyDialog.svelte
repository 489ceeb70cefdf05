<script lang="ts" generics="Props extends object">
  import { onMount, untrack } from 'svelte';
  import { common } from '../i18n/generated/frame';
  import Dialog from './Dialog.svelte';
  import { fetchComponent, fetchedComponent, type Load } from './lazy';
  import { messages } from './messages.svelte';

  /** A dialog whose code is fetched when it is first opened. */
  interface Own {
    load: Load<Props>;
    props: NoInfer<Props> & { onclose: () => void };
  }

  /** A quick load shows no flash. */
  const PATIENCE_MS = 250;

  const { load, props }: Own = $props();
  let Loaded = $state.raw(untrack(() => fetchedComponent(load)));
  let isSlow = $state(false);

  onMount(() => {
    let isWanted = true;
    const timer = setTimeout(() => (isSlow = true), PATIENCE_MS);
    fetchComponent(load).then(
      (loaded) => (Loaded = loaded),
      () => {
        if (!isWanted) return;
        messages.warn(common.notOpened);
        props.onclose();
      },
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  });
</script>

{#if Loaded}
  <Loaded {...props} />
{:else if isSlow}
  <Dialog title={common.loading} onclose={props.onclose}>
    <progress aria-label={common.loading}></progress>
  </Dialog>
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--action);
  }
</style>
