<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { roomText } from '../i18n/room';
  import { teachingText } from '../i18n/teaching';
  import Avatar from '../ui/Avatar.svelte';
  import { cssColour } from '../ui/colours';
  import { foundWords, type Desk } from './desks';
  import Miniature from './Miniature.svelte';
  import type { Teacher } from './teacher.svelte';

  const MOST_FACES = 4;

  const { teacher, desk, isSmall }: { teacher: Teacher; desk: Desk; isSmall: boolean } = $props();
  const t = $derived(teachingText.tables);
  const { room } = $derived(teacher);
  const { table, snag, picture, outOf, players } = $derived(desk);
  const activity = $derived(teacher.classroom.current?.round.activity);
  const isMaking = $derived(activity === 'build' || activity === 'design');
  const name = $derived(teacher.nameOf(desk));
  const progress = $derived.by(() => {
    if (isMaking) return activity === 'build' ? t.placed(desk.words.length) : '';
    const score =
      activity === 'hunt' ? foundWords(desk).size : Math.max(...players.map((player) => player.score));
    if (players.length === 0) return '';
    return outOf === null ? `${score}` : t.progress(score, outOf);
  });
  const colourOf = (member: number): string => cssColour(room.member(member).colour);
</script>

<li class={['card stack', { small: isSmall }]}>
  <div class="row heading">
    <h3 class="clip">{name}</h3>
    {#if !isSmall}
      <span class="row faces">
        {#each desk.members.slice(0, MOST_FACES) as member (member)}<Avatar
            of={room.member(member)}
            size="1.5rem"
          />{/each}
      </span>
    {/if}
  </div>
  <p class="row hint">
    {progress}
    {#if players.length > 0 && players.every(({ isFinished }) => isFinished)}<Check
        size={15}
        color="var(--good)"
      />{/if}
    {#if desk.members.every((member) => !room.member(member).present)}<WifiOff
        size={15}
        role="img"
        aria-label={roomText.people.away}
      />{/if}
    {#if snag}<span class={{ warning: snag !== 'nothing-to-play' }}>{t.snags[snag]}</span>{/if}
  </p>
  {#if picture}
    <button
      aria-label={desk.hasCopies ? teachingText.pupils.manage(name) : t.open(name)}
      onclick={() =>
        desk.hasCopies ? (teacher.chosen = desk.members[0] ?? null) : teacher.teach({ type: 'visit', table })}
    >
      <Miniature {picture} {players} leftMarks={desk.leftMarks} {colourOf} showsLetters={!isSmall} />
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
    margin-left: auto;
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
