<script lang="ts">
  import type { MemberId } from '@gridhall/shared/activities/activity';
  import { roundText } from '../../i18n/generated/frame';
  import Avatar, { type Look } from '../../ui/Avatar.svelte';
  import Picture from '../../ui/Picture.svelte';
  import type { RoomState } from '../room-state.svelte';

  interface Finisher {
    readonly member: MemberId;
    readonly place: number;
    readonly result: string | number;
    /** What the result counts, such as "words". */
    readonly unit?: string;
    readonly detail: string;
    /** For someone who isn't a member of the room, such as a bot. */
    readonly who?: { readonly look: Look; readonly label: string };
  }

  /** The first three on their steps, and everyone else in a list. `finishers` is best first. */
  const { room, finishers }: { room: RoomState; finishers: readonly Finisher[] } = $props();
  const STEPS = 3;

  const shown = $derived(
    finishers.map(({ member, who, ...rest }) => ({
      member,
      ...rest,
      caption: [rest.unit, rest.detail].filter(Boolean).join(' · '),
      ...(who ?? { look: room.member(member), label: room.labelOf(member) }),
    })),
  );
</script>

<section class="stack" aria-label={roundText.standings}>
  <ol class="podium">
    {#each shown.slice(0, STEPS) as { member, look, label, place, result, caption }, position (member)}
      <li
        class={{ first: place === 1 }}
        style:order={position === 1 ? -1 : 0}
        style:--place={place}
        data-place={place}
      >
        {#if place === 1}<Picture name="crown" size={32} />{/if}
        <Avatar of={look} size={place === 1 ? '3.75rem' : '3rem'} />
        <bdi>{label}</bdi>
        <div class="step">
          <span class="place">{roundText.place({ place })}</span>
          <b>{result}</b>
          <span class="detail">{caption}</span>
        </div>
      </li>
    {/each}
  </ol>
  {#if finishers.length > STEPS}
    <ol class="card stack rest">
      {#each shown.slice(STEPS) as { member, look, label, place, result, unit, caption } (member)}
        <li class="row" data-place={place}>
          <span class="hint">{roundText.place({ place })}</span>
          <Avatar of={look} size="1.6rem" />
          <bdi class="clip grow">{label}</bdi>
          <span class="score">
            <b>{result}</b> <span class="hint">{caption && !unit ? '· ' : ''}{caption}</span>
          </span>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  .podium {
    display: flex;
    gap: 0.4rem;
    align-items: end;
    justify-content: center;
    border-bottom: 3px solid var(--edge);
  }

  .podium li {
    display: flex;
    flex: 0 1 8.5rem;
    flex-direction: column;
    gap: 0.2rem;
    align-items: center;
    min-width: 0;
    animation: rise 450ms calc((3 - var(--place)) * 180ms) backwards cubic-bezier(0.3, 1.4, 0.6, 1);
  }

  .podium bdi {
    max-width: 100%;
    font-size: 0.9375rem;
    font-weight: 500;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .step {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 100%;
    height: calc(9.6rem - var(--place) * 1.35rem);
    padding-top: 0.5rem;
    border-radius: 0.8rem 0.8rem 0 0;
    background: var(--tile-alt);
    line-height: 1.2;
  }

  .first .step {
    background: var(--gold);
    color: #1f2433;
  }

  .place {
    display: grid;
    place-items: center;
    height: 1.5rem;
    padding-inline: 0.5rem;
    border-radius: 0.75rem;
    background: var(--card);
    color: var(--ink);
    font-size: 0.875rem;
    font-weight: 600;
  }

  .step b {
    font-size: 1.6rem;
  }

  .detail {
    padding-inline: 0.4rem;
    font-size: 0.75rem;
    text-align: center;
  }

  .rest {
    gap: 0.5rem;
    padding: 0.75rem 1rem;
  }

  .score {
    flex: 0 1 auto;
    max-width: 42%;
    line-height: 1.1;
    text-align: end;
  }

  @keyframes rise {
    from {
      transform: translateY(2rem) scale(0.6);
      visibility: hidden;
    }
  }
</style>
