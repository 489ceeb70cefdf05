<script lang="ts" module>
  import type { Level } from '@gridhall/shared/activities/bots';
  import type { RoomState } from '../../room/room-state.svelte';

  const COMPANY: readonly Level[] = ['easy', 'medium'];

  /** Someone alone gets bots to play against, which leave as a friend arrives. */
  export function botsForCup({ party, players }: RoomState): readonly Level[] {
    return party.bots ?? (players.length === 1 ? COMPANY : []);
  }
</script>

<script lang="ts">
  import { partyText as t } from '../../i18n/generated/party';
  import BotChips from '../../room/round/BotChips.svelte';
  import PlayerChips from '../../room/round/PlayerChips.svelte';

  const { room }: { room: RoomState } = $props();
  const bots = $derived(botsForCup(room));
</script>

<PlayerChips {room} heading={t.players({ players: room.players.length + bots.length })}>
  <BotChips
    usual="easy"
    {room}
    {bots}
    onbots={(bots) => room.session.send({ type: 'party', command: { type: 'set-bots', bots } })}
  />
</PlayerChips>
