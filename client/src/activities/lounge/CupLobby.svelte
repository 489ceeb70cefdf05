<script lang="ts">
  import { CUP_GAMES } from '@gridhall/shared/room/party/state';
  import { common } from '../../i18n/generated/frame';
  import { partyText as t } from '../../i18n/generated/party';
  import WinTally from '../../room/party/WinTally.svelte';
  import type { RoomState } from '../../room/room-state.svelte';
  import Picture from '../../ui/Picture.svelte';
  import LineUp from './LineUp.svelte';
  import StartCup from './StartCup.svelte';
  import Television from './Television.svelte';

  const { room }: { room: RoomState } = $props();
</script>

<div class="stack title">
  <Picture name="trophy" size="4.5rem" />
  <h2>{common.activities.lounge.name}</h2>
  <p class="hint">{t.pitch({ games: CUP_GAMES })}</p>
</div>
<LineUp {room} />
<WinTally {room} />
<Television {room} />
<StartCup {room} label={t.start} />

<style>
  .title {
    gap: 0.3rem;
    align-items: center;
    text-align: center;
  }

  /* The language of the words would otherwise be out of sight. */
  @media (height < 42rem) {
    .title > :global(svg) {
      display: none;
    }
  }
</style>
