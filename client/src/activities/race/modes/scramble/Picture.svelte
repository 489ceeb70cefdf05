<svelte:options namespace="svg" />

<script lang="ts">
  import ModePicture from '../ModePicture.svelte';
</script>

<ModePicture traps={[4, 5]} gems={[2, 6]} me={1} rival={3}>
  <path d="M3 5H14" />
  <path class="rival" d="M47 15H35V6" />
</ModePicture>
