<script lang="ts">
  import type { Lesson } from '@gridhall/shared/room/class/lessons/lesson';
  import type { Teacher } from '../teacher.svelte';
  import LessonEditor from './LessonEditor.svelte';

  /** Edits the lesson of the class in this room. */
  const { teacher, onclose }: { teacher: Teacher; onclose: () => void } = $props();
  const { lesson, position } = $derived(teacher.view);
  const { phase, current } = $derived(teacher.classroom);

  function onchange({ groupSize, ...changes }: Partial<Lesson>): void {
    teacher.teach({ type: 'set-lesson', lesson: changes });
    if (groupSize !== undefined && groupSize !== lesson.groupSize)
      teacher.teach({ type: 'shuffle', groupSize });
  }
</script>

<LessonEditor {lesson} {phase} behind={current ? position : 0} {onchange} {onclose} />
