<script lang="ts">
  import type { MemberId } from '@gridhall/shared/activities/activity';
  import { range } from '@gridhall/shared/core/lists';
  import { MAX_GROUP_SIZE, type GroupSize } from '@gridhall/shared/room/class/lessons/lesson';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { lessonCardOf } from '../../activities/cards';
  import { lessonText, roomText } from '../../i18n/generated/frame';
  import { teachingText } from '../../i18n/generated/teaching';
  import Avatar from '../../ui/Avatar.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import type { Teacher } from '../teacher.svelte';

  /** Every pupil, by group. In a narrow column it is a plain list. */
  const { teacher, isNarrow }: { teacher: Teacher; isNarrow: boolean } = $props();
  const t = $derived(teachingText.groups);
  const { room, pupils, hasGroups } = $derived(teacher);
  const { groupSize } = $derived(teacher.classroom);
  const { groups, homework, isArrangedByHand } = $derived(teacher.view);
  /** The size that a shuffle waits to be confirmed with. */
  let asked = $state<GroupSize | null>(null);
  const swapsAlone = $derived(
    groups.filter((members) => members.length > 0).length === 1 &&
      teacher.view.lesson.rounds.some((round) => lessonCardOf(round).kind.swaps?.(round)),
  );
  let dragged: MemberId | null = null;

  function shuffle(size: GroupSize): void {
    if (isArrangedByHand) asked = size;
    else teacher.teach({ type: 'shuffle', groupSize: size });
  }

  function drop(event: DragEvent, group: number): void {
    event.preventDefault();
    if (dragged !== null) teacher.teach({ type: 'set-group', member: dragged, group });
    dragged = null;
  }
</script>

{#snippet list(members: readonly MemberId[])}
  <ul class={{ wide: !isNarrow && !hasGroups }}>
    {#each members as id (id)}
      {const member = $derived(room.member(id))}
      <li>
        <button
          class="row"
          draggable={hasGroups}
          aria-label={teachingText.pupils.manage({ name: room.nameOf(id) })}
          ondragstart={() => (dragged = id)}
          onclick={() => (teacher.chosen = id)}
        >
          <Avatar of={member} size="1.6rem" />
          <bdi class="clip grow">{room.nameOf(id)}</bdi>
          {#if homework}<span class="hint">{homework.done[id] ?? 0}/{homework.rounds}</span>
          {:else if !member.present}<WifiOff size={16} role="img" aria-label={roomText.people.away} />{/if}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<section class="card stack" aria-labelledby="pupils">
  <div class="row wrap spread">
    <h2 id="pupils">{teachingText.pupils.title}</h2>
    <div class="row">
      <select
        class="field"
        aria-label={t.size}
        value={`${asked ?? groupSize}`}
        onchange={({ currentTarget: { value } }) => shuffle(value === 'all' ? value : Number(value))}
      >
        <option value="1">{t.alone}</option>
        {#each range(MAX_GROUP_SIZE + 1).slice(2) as size (size)}<option value={`${size}`}>
            {t.ofSize({ size })}
          </option>{/each}
        <option value="all">{t.together}</option>
      </select>
      {#if hasGroups}
        <button
          class="button icon"
          aria-label={t.shuffle}
          title={t.shuffle}
          onclick={() => shuffle(groupSize)}
        >
          <Shuffle size={18} />
        </button>
      {/if}
    </div>
  </div>
  {#if pupils.length === 0}
    <p class="hint empty">{t.empty}</p>
  {:else if hasGroups}
    <div class="groups">
      {#each groups as members, group (group)}
        {#if members.length > 0}
          <div
            class="group"
            role="group"
            aria-label={lessonText.group({ number: group + 1 })}
            ondragover={(event) => event.preventDefault()}
            ondrop={(event) => drop(event, group)}
          >
            <h3 class="hint">{lessonText.group({ number: group + 1 })}</h3>
            {@render list(members)}
          </div>
        {/if}
      {/each}
    </div>
    <p class="hint">{teacher.isRunning ? t.nextRound : t.hint}</p>
  {:else}
    {@render list(pupils.map(({ id }) => id))}
  {/if}
  {#if swapsAlone}<p class="note">{t.nobodyToSwap}</p>{/if}
</section>
{#if asked !== null}
  <Confirm
    {...t.reshuffling}
    onconfirm={() => asked !== null && teacher.teach({ type: 'shuffle', groupSize: asked })}
    onclose={() => (asked = null)}
  />
{/if}

<style>
  .groups,
  .wide {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11.5rem, 1fr));
    gap: 0.5rem;
  }

  .wide {
    row-gap: 0;
  }

  .group {
    padding: 0.4rem;
    border-radius: 0.8rem;
    background: var(--tile);
  }

  h3 {
    padding-inline-start: 0.3rem;
  }

  li button {
    width: 100%;
    min-height: 2.1rem;
    padding-inline: 0.3rem;
    border-radius: 0.5rem;
    font-size: 0.9375rem;
    text-align: start;
  }

  li button:hover {
    background: var(--action-soft);
  }

  .empty {
    padding: 3rem 0;
    text-align: center;
  }
</style>
