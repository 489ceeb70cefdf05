<svelte:options namespace="svg" />

<script lang="ts">
  import ModePicture from '../ModePicture.svelte';
</script>

<ModePicture traps={[1, 8]} gems={[4, 9]} me={2}>
  <path d="M5 4V15H25V6" />
</ModePicture>
