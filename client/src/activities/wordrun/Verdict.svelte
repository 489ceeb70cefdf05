<script lang="ts">
  import type { RunView } from '@gridhall/shared/activities/wordrun/view-types';
  import { untrack } from 'svelte';
  import { runText as t } from '../../i18n/generated/wordrun';
  import { playSound } from '../../ui/sounds';
  import { speak } from './speech.svelte';

  /** What came of the last answer. */
  const { run, isOffline }: { run: RunView; isOffline: boolean } = $props();
  const { last } = $derived(run);
  const turn = $derived(last?.turn ?? 0);
  const text = $derived.by(() => {
    if (run.isWaiting && isOffline) return t.answerKept;
    if (!last) return t.howTo;
    const { verdict, word, moves, text: typed } = last;
    if (moves === 0)
      return verdict === 'missed' ? t.missed({ typed }) : t.verdicts[verdict as keyof typeof t.verdicts];
    const pair = [word?.label, word?.clue].filter(Boolean).join(' = ');
    return verdict === 'shared' ? t.shared({ moves, pair }) : t.right({ moves, pair });
  });
  let heard = untrack(() => turn);

  $effect(() => {
    if (turn === heard) return;
    heard = turn;
    untrack(() => {
      if (last?.verdict !== 'copied') playSound(last?.moves ? 'gift' : 'drop');
      if (last?.word && (last.moves > 0 || last.verdict === 'missed')) speak(last.word);
    });
  });
</script>

<p
  class={{ good: last?.moves, plain: !last || last.verdict === 'copied' }}
  role="status"
  data-verdict={last?.verdict}
  data-turn={turn}
>
  {#key turn}<span dir="auto">{text}</span>{/key}
</p>

<style>
  /* Its height is fixed, so that the board never moves under a finger. */
  p {
    display: grid;
    flex: none;
    place-items: center;
    height: var(--verdict-height, 2.3rem);
    overflow: hidden;
    color: var(--gold-ink);
    font-size: 0.9375rem;
    line-height: 1.15rem;
    text-align: center;
  }

  .good {
    color: var(--good);
  }

  .plain {
    color: var(--muted);
  }

  span {
    animation: arrive 250ms;
  }

  @keyframes arrive {
    from {
      transform: scale(0.7);
    }
  }
</style>
