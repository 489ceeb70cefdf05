<svelte:options namespace="svg" />

<script lang="ts">
  import ModePicture from '../ModePicture.svelte';
</script>

<ModePicture traps={[2]} gems={[7, 9]} me={0}>
  <path class="dotted" d="M5 5V15H45" />
  <text class="code" x="40" y="6.6">D4(R)</text>
</ModePicture>
