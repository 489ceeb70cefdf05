<script lang="ts">
  import { distinctNames } from '@gridhall/shared/room/naming';
  import { MAX_NAME_LENGTH } from '@gridhall/shared/room/profile';
  import type { MemberView } from '@gridhall/shared/room/view';
  import Timer from '@lucide/svelte/icons/timer';
  import UserX from '@lucide/svelte/icons/user-x';
  import { LESSON_CARDS } from '../../activities/cards';
  import { lessonText } from '../../i18n/generated/frame';
  import { nameOf } from '../../i18n/names';
  import { peopleText } from '../../i18n/generated/dialogs';
  import { teachingText } from '../../i18n/generated/teaching';
  import AskingButton from '../../ui/AskingButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LazyPart from '../../ui/LazyPart.svelte';
  import LiveField from '../../ui/LiveField.svelte';
  import { messages } from '../../ui/messages.svelte';
  import type { Teacher } from '../teacher.svelte';

  const { teacher, pupil, onclose }: { teacher: Teacher; pupil: MemberView; onclose: () => void } = $props();
  const t = $derived(teachingText.pupils);
  const { groups, tables, lesson, overviews = [] } = $derived(teacher.view);
  const rounds = $derived([...lesson.rounds, ...overviews.map(({ round }) => round)]);
  const member = $derived(pupil.id);
  /** The latest arrivals first, since the new device is one of them. */
  const newcomers = $derived(teacher.pupils.filter(({ id, present }) => id > member && present).toReversed());
  const newcomerNames = $derived(distinctNames(newcomers, nameOf));
  const isAgainstTheClock = $derived(
    tables.some(
      ({ summary: { isOver, endsAt, players } }) =>
        !isOver && endsAt !== null && players.some((one) => one.member === member && !one.isFinished),
    ),
  );
  const parts = $derived(
    LESSON_CARDS.flatMap(({ kind, pupil: part }) =>
      part && rounds.some(({ activity }) => activity === kind.fresh.activity) ? part : [],
    ),
  );
  let newcomer = $state<number | null>(null);

  function giveTime(): void {
    teacher.teach({ type: 'add-time', seconds: 60, member });
    messages.say(t.extraGiven({ name: nameOf(pupil) }));
  }

  function moveSeat(): void {
    if (newcomer !== null) teacher.teach({ type: 'move-seat', member, newcomer });
    onclose();
  }
</script>

<Dialog title={nameOf(pupil)} wide={parts.length > 0} {onclose}>
  {#each parts as load (load)}<LazyPart {load} props={{ room: teacher.room, member }} />{/each}
  {#if !teacher.classroom.sitting}<label class="labelled">
      {t.name}
      <LiveField
        value={pupil.name}
        placeholder={nameOf({ ...pupil, name: '' })}
        maxlength={MAX_NAME_LENGTH}
        onsave={(name) => teacher.teach({ type: 'rename', member, name })}
      />
    </label>{/if}
  {#if teacher.hasGroups}
    <label class="labelled">
      {t.group}
      <select
        class="field"
        value={groups.findIndex((group) => group.includes(member))}
        onchange={({ currentTarget }) =>
          teacher.teach({ type: 'set-group', member, group: Number(currentTarget.value) })}
      >
        {#each groups as members, group (group)}
          {#if members.length > 0}<option value={group}>
              {lessonText.group({ number: group + 1 })}
            </option>{/if}
        {/each}
        <option value={groups.length}>{teachingText.groups.newGroup}</option>
      </select>
    </label>
  {/if}
  {#if teacher.isRunning && isAgainstTheClock}<button class="button" onclick={giveTime}>
      <Timer size={18} />{t.extraTime}
    </button>{/if}
  {#if !teacher.classroom.sitting}<details>
      <summary>{t.moveSeat}</summary>
      <label class="labelled">
        <span class="hint">{t.moveHint}</span>
        <select class="field" bind:value={newcomer}>
          <option value={null}>{t.choose}</option>
          {#each newcomers as { id }, index (id)}<option value={id}>{newcomerNames[index]}</option>{/each}
        </select>
      </label>
      <AskingButton
        class="button"
        disabled={newcomer === null}
        ask={t.moving.ask}
        loss={() =>
          t.moving.loss({ pupil: nameOf(pupil), newcomer: teacher.room.nameOf(newcomer ?? member) })}
        onact={moveSeat}
      >
        {t.move}
      </AskingButton>
    </details>{/if}
  {#if teacher.classroom.sitting}<p class="hint">{t.onDesk}</p>{:else}<AskingButton
      class="button danger"
      ask={{ title: peopleText.askRemove({ name: nameOf(pupil) }), deed: peopleText.confirmRemove }}
      loss={() => t.removalLoss}
      onact={() => teacher.room.session.send({ type: 'remove', member })}
    >
      <UserX size={18} />{t.remove}
    </AskingButton>{/if}
</Dialog>

<style>
  summary {
    padding-block: 0.3rem;
    cursor: pointer;
  }

  details > :global(button) {
    margin-top: 0.5rem;
  }
</style>
