<script lang="ts">
  import { STARTER_FILES, starterFor, type StarterLanguage } from '@gridhall/shared/tasks/starters';
  import { TASKS } from '@gridhall/shared/tasks/tasks';
  import type { TaskId } from '@gridhall/shared/tasks/tracks';
  import Download from '@lucide/svelte/icons/download';
  import { download } from '../../../device/download';
  import { starterText, tasks } from '../../../i18n/generated/tasks';
  import { LANGUAGE_NAMES } from './ways';

  const { id, onpick }: { id: TaskId; onpick?: (language: StarterLanguage) => void } = $props();

  function take(language: StarterLanguage): void {
    const [name = '', extension = ''] = STARTER_FILES[language].split('.');
    download(new Blob([starterFor(TASKS[id], language, { ...starterText, ...tasks[id] })]), name, extension);
    onpick?.(language);
  }
</script>

<div class="row wrap">
  {#each Object.entries(LANGUAGE_NAMES) as [language, name] (language)}
    <button class="button" onclick={() => take(language as StarterLanguage)}>
      <Download size={18} />{name}
    </button>
  {/each}
</div>
