<script lang="ts">
  import type { Lesson } from '@gridhall/shared/room/class/lessons/lesson';
  import { untrack } from 'svelte';
  import LessonEditor from '../../classroom/lesson/LessonEditor.svelte';

  /** Edits a lesson that is in no room, and saves each change in turn. */
  const {
    lesson: given,
    onsave,
    onclose,
  }: { lesson: Lesson; onsave: (lesson: Lesson) => Promise<unknown>; onclose: () => void } = $props();
  let lesson = $state.raw(untrack(() => given));
  // A field saves as it is taken down, when the dialog's props have already gone.
  const save = untrack(() => onsave);
  let saving: Promise<unknown> = Promise.resolve();

  function onchange(changes: Partial<Lesson>): void {
    const changed = (lesson = { ...lesson, ...changes });
    saving = saving.then(() => save(changed));
  }
</script>

<LessonEditor {lesson} {onchange} {onclose} />
