<script lang="ts">
  import type { ClassRecord } from '@gridhall/shared/desk/views';
  import type { Lesson } from '@gridhall/shared/room/class/lessons/lesson';
  import { listed } from '../../i18n/formats';
  import { deskText as t } from '../../i18n/generated/desk';
  import { sayShortDate } from '../days';
  import { enterAsHost } from '../enter';
  import { revisionOf, weakWords } from './weak-words';

  /** What is going on in a class now, and what it has yet to learn. */
  const { record, onlesson }: { record: ClassRecord; onlesson: (lesson: Lesson) => void } = $props();
  const { sittings, pupils } = $derived(record);
  const weak = $derived(weakWords(record.words));
</script>

{#if weak.length > 0 || sittings.some(({ isOpen }) => isOpen)}
  <ul>
    {#each sittings as { id, code, title, dueAt, isOpen }, index (id)}
      {#if isOpen}
        {const done = $derived(pupils.filter(({ grades }) => grades[index]?.isFinished).length)}
        <li class="card stack">
          {const extended = $derived(
            pupils
              .filter(({ grades }) => (grades[index]?.until ?? 0) > Math.max(Date.now(), dueAt ?? 0))
              .map(({ label }) => label),
          )}
          <p class="hint">
            {dueAt === null
              ? t.class.lessonOn
              : dueAt > Date.now()
                ? t.class.due({ day: sayShortDate(dueAt) })
                : t.class.closed}
          </p>
          <b><bdi>{title}</bdi></b>
          {#if dueAt === null}
            <div>
              <button class="button small" onclick={() => enterAsHost(code ?? '')}>
                {t.class.backToLesson}
              </button>
            </div>
          {:else}
            <span class="bar"><i style:width="{(100 * done) / Math.max(1, pupils.length)}%"></i></span>
            <p class="hint">{t.class.done({ done, pupils: pupils.length })}</p>
            {#if extended.length > 0}<p class="hint">{t.class.extended({ names: listed(extended) })}</p>{/if}
          {/if}
        </li>
      {/if}
    {/each}
    {#if weak.length > 0}
      <li class="card stack">
        <p class="hint">{t.words.notKnown}</p>
        <b>{listed(weak.map(({ entry }) => entry.label))}</b>
        <div>
          <button class="button small" onclick={() => onlesson(revisionOf(weak))}>
            {t.words.makeLesson}
          </button>
        </div>
      </li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: 0.75rem;
  }

  li {
    gap: 0.3rem;
    padding: 0.75rem;
    overflow-wrap: anywhere;
  }

  .bar {
    height: 0.6rem;
    border-radius: 1rem;
    background: var(--tile-alt);
  }

  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--good);
  }
</style>
