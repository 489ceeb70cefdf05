<script lang="ts">
  import { botId } from '@gridhall/shared/activities/bots';
  import { cupStandings } from '@gridhall/shared/room/party/standings';
  import type { Cup } from '@gridhall/shared/room/party/state';
  import { partyText as t } from '../../i18n/generated/party';
  import { castOf } from '../../room/cast';
  import type { RoomState } from '../../room/room-state.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { cssColour } from '../../ui/colours';
  import Picture from '../../ui/Picture.svelte';
  import type { CupCards } from './cup-cards';

  /** The cup's standings, each bar growing by the latest game's points, and that game's awards. */
  const { room, cup, cards }: { room: RoomState; cup: Cup; cards: CupCards } = $props();
  const cast = $derived(castOf(room, cup.bots));
  const standings = $derived(
    cupStandings(cup, room.members, [
      ...room.players.map(({ id }) => id),
      ...cup.bots.map((_, index) => botId(index)),
    ]),
  );
  const most = $derived(Math.max(1, standings[0]?.points ?? 0));
  const last = $derived(cup.played.at(-1));
  const awards = $derived(
    last?.awards.flatMap(
      ({ award, member, count }) =>
        cards[last.activity]?.awards[award]?.({ name: cast(member).name, count }) ?? [],
    ) ?? [],
  );
</script>

<ol class="stack" aria-label={t.cupPoints}>
  {#each standings as { member, points, gained, place } (member)}
    {const { look, label } = $derived(cast(member))}
    <li data-place={place}>
      <Avatar of={look} size="2.5rem" />
      <bdi class="clip">{label}</bdi>
      <span class="gained">{gained > 0 ? `+${gained}` : ''}</span>
      <b aria-hidden="true">{points}</b><span class="for-readers">{t.points({ points })}</span>
      <span class="bar">
        <i
          style:width="{(100 * points) / most}%"
          style:background={cssColour(look.colour)}
          style:--before={points && (points - gained) / points}
        ></i>
      </span>
    </li>
  {/each}
</ol>
{#each awards as { picture, title, text } (title)}
  <p class="row award" data-award>
    <Picture name={picture} size="1.7rem" /><span><b>{title}</b> · {text}</span>
  </p>
{/each}

<style>
  ol {
    gap: 0.4rem;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    gap: 0 0.6rem;
    align-items: center;
    font-weight: 600;
  }

  li > :global(.avatar) {
    grid-row: span 2;
  }

  li b {
    font-size: 1.25rem;
    line-height: 1.2;
  }

  .gained {
    color: var(--gold-ink);
    font-size: 0.875rem;
  }

  .bar {
    grid-column: 2 / -1;
    height: 0.7rem;
    border-radius: 1rem;
    background: var(--card);
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    box-shadow: inset 0 0 0 1px rgb(255 255 255 / 0.6);
    transform-origin: 0 50%;
    animation: grow 900ms 300ms backwards cubic-bezier(0.3, 1.1, 0.6, 1);
  }

  :global([dir='rtl']) i {
    transform-origin: 100% 50%;
  }

  .award {
    padding: 0.4rem 0.7rem;
    border-radius: 0.7rem;
    background: var(--card);
    font-size: 0.9375rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .award + .award {
    margin-top: -0.35rem;
  }

  @keyframes grow {
    from {
      transform: scaleX(var(--before));
    }
  }
</style>
