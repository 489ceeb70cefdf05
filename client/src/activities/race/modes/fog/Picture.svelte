<svelte:options namespace="svg" />

<script lang="ts">
  import ModePicture from '../ModePicture.svelte';
</script>

<ModePicture mist={[1, 2, 3, 4, 7, 8, 9]} gems={[4, 8]} me={6}>
  <text x="5" y="7">1</text>
  <text x="5" y="17">1</text>
  <text class="code" x="15" y="6.8">?</text>
</ModePicture>
