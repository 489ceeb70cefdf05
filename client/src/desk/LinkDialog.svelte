<script lang="ts">
  import { fetchAddress } from '../room/invitation';
  import { BASE } from '../router.svelte';
  import CopyField from '../ui/CopyField.svelte';
  import Dialog from '../ui/Dialog.svelte';

  /** Shows a link to the desk page, with its secret in the fragment. */
  const {
    title,
    about,
    fragment,
    onclose,
  }: { title: string; about: string; fragment: string; onclose: () => void } = $props();
</script>

<Dialog {title} {onclose}>
  <p>{about}</p>
  {#await fetchAddress(BASE) then { base }}<CopyField label={title} value="{base}desk#{fragment}" />{/await}
</Dialog>
