<script lang="ts">
  import type { OwnProgress } from '@gridhall/shared/desk/views';
  import { gradeText as t } from '../i18n/generated/deskRefusals';
  import { sayShortDate } from './days';
  import { bandOf, sayGrade } from './grades';

  /** One pupil's marks and words, the same for them and for their teacher. */
  const {
    sittings,
    wordsMet: met,
    wordsKnown,
    wordsMissed,
  }: Pick<OwnProgress, 'sittings' | 'wordsMet' | 'wordsKnown' | 'wordsMissed'> = $props();
</script>

{#if sittings.length > 0}
  <ul class="card rows" aria-label={t.marks}>
    {#each sittings.toReversed() as sitting (sitting.id)}
      <li class="row">
        <span class="grow">
          <bdi>{sitting.title}</bdi>
          <span class="hint">{sayShortDate(sitting.setAt)} · {t.kinds[sitting.kind]}</span>
        </span>
        <span class="grade {bandOf(sitting.grade.percent)}" data-grade>
          {sayGrade(sitting, sitting.grade)}
        </span>
      </li>
    {/each}
  </ul>
{/if}
{#if met > 0}
  <p><b>{t.wordsKnown({ known: wordsKnown, met })}</b><br /><span class="hint">{t.knownRule}</span></p>
  {#if wordsMissed.length > 0}<p>{t.toLearn} <bdi>{wordsMissed.join(' · ')}</bdi></p>{/if}
{/if}

<style>
  ul {
    flex: none;
  }

  .grow {
    overflow-wrap: anywhere;
  }
</style>
