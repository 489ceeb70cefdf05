<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { roomText } from '../../i18n/generated/frame';
  import { teachingText } from '../../i18n/generated/teaching';
  import Avatar from '../../ui/Avatar.svelte';
  import { cssColour } from '../../ui/colours';
  import LazyPart from '../../ui/LazyPart.svelte';
  import { foundWords, haveAllFinished, type Station } from './stations';
  import Miniature from './Miniature.svelte';
  import type { Teacher } from '../teacher.svelte';

  const MOST_FACES = 4;

  const { teacher, station, isSmall }: { teacher: Teacher; station: Station; isSmall: boolean } = $props();
  const t = $derived(teachingText.tables);
  const { room } = $derived(teacher);
  const { table, snag, picture, outOf, players } = $derived(station);
  const card = $derived(teacher.roundCard);
  const isMaking = $derived(card?.kind.makes !== undefined);
  const name = $derived(teacher.nameOf(station));
  const progress = $derived.by(() => {
    if (isMaking) return card?.kind.makes === 'draft' ? t.placed({ words: station.words.length }) : '';
    const score =
      station.words.length > 0
        ? foundWords(station).size
        : Math.max(...players.map((player) => player.score));
    if (players.length === 0) return '';
    if (outOf === null) return `${score}`;
    return (players[0]?.known ? t.firstTime : t.progress)({ score, outOf });
  });
  const colourOf = (member: number): string => cssColour(room.member(member).colour);
</script>

<li class={['card stack', { small: isSmall }]}>
  <div class="row heading">
    <h3 class="clip">{name}</h3>
    {#if !isSmall}
      <span class="row faces">
        {#each station.members.slice(0, MOST_FACES) as member (member)}<Avatar
            of={room.member(member)}
            size="1.5rem"
          />{/each}
      </span>
    {/if}
  </div>
  <p class="row hint">
    {progress}
    {#if haveAllFinished(station)}<Check size={15} color="var(--good)" />{/if}
    {#if station.members.every((member) => !room.member(member).present)}<WifiOff
        size={15}
        role="img"
        aria-label={roomText.people.away}
      />{/if}
    {#if snag}<span class={{ warning: snag !== 'nothing-to-play' }}>{t.snags[snag]}</span>{/if}
  </p>
  {#if picture}
    <button
      aria-label={station.hasCopies ? teachingText.pupils.manage({ name }) : t.open({ name })}
      onclick={() =>
        station.hasCopies
          ? (teacher.chosen = station.members[0] ?? null)
          : teacher.teach({ type: 'visit', table })}
    >
      {#if picture.kind !== 'custom'}
        <Miniature
          {picture}
          {players}
          leftMarks={station.leftMarks}
          {colourOf}
          showsLetters={!isSmall}
          isFilledIn={card?.isFilledIn}
        />
      {:else if card?.miniature}
        <LazyPart load={card.miniature} props={{ data: picture.data, players }} />
      {/if}
    </button>
  {/if}
  {#if isMaking}
    <button
      class="button small"
      aria-pressed={snag === 'held-back'}
      onclick={() => teacher.teach({ type: 'hold-back', table, heldBack: snag !== 'held-back' })}
    >
      {t.holdBack}
    </button>
  {/if}
</li>

<style>
  li {
    gap: 0.35rem;
    padding: 0.8rem;
    content-visibility: auto;
    contain-intrinsic-size: auto 10rem;
  }

  .small {
    gap: 0.15rem;
    padding: 0.5rem;
    border-radius: 0.8rem;
  }

  .small h3,
  .small .hint {
    font-size: 0.8125rem;
  }

  .faces {
    gap: 2px;
    margin-inline-start: auto;
  }

  .hint {
    flex-wrap: wrap;
    gap: 0 0.5rem;
    min-height: 1.2rem;
  }

  .warning {
    color: var(--danger);
  }

  button:not(.button) {
    border-radius: 0.5rem;
  }
</style>
