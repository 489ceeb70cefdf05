<script lang="ts">
  import type { ClassRecord } from '@gridhall/shared/desk/views';
  import { deskText } from '../../i18n/generated/desk';

  const { record, onpupil }: { record: ClassRecord; onpupil: (id: string) => void } = $props();
</script>

<ul class="rows">
  {#each record.pupils as { id, name, schoolId, username, email, support } (id)}
    <li>
      <button onclick={() => onpupil(id)}>
        <bdi>{name}</bdi>
        <span class="hint">
          {[schoolId, username, email, ...support.map((one) => deskText.pupil.supports[one].name)]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  button {
    width: 100%;
    min-height: 1.75rem;
    overflow-wrap: anywhere;
    text-align: start;
  }

  bdi {
    color: var(--action);
    font-weight: 500;
  }
</style>
