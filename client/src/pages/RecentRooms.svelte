<script lang="ts">
  import { spacedCode } from '@gridhall/shared/room/code';
  import X from '@lucide/svelte/icons/x';
  import { cardOf } from '../activities/cards';
  import { forgetRoom, recentRooms } from '../device/recent-rooms';
  import { sayTime } from '../i18n/formats';
  import { homeText as t } from '../i18n/generated/home';
  import { BASE, router } from '../router.svelte';
  import Picture from '../ui/Picture.svelte';

  let rooms = $state.raw(recentRooms());

  function when(time: number): string {
    const isToday = new Date(time).toDateString() === new Date().toDateString();
    return sayTime(time, isToday ? { timeStyle: 'short' } : { dateStyle: 'medium' });
  }

  function forget(code: string): void {
    forgetRoom(code);
    rooms = recentRooms();
  }
</script>

{#if rooms.length > 0}
  <section class="stack" aria-labelledby="recent">
    <h2 id="recent">{t.recent}</h2>
    <ul class="card">
      {#each rooms as { code, activity, title, visitedAt } (code)}
        <li class="row">
          <a class="row grow" href="{BASE}r/{code}" onclick={router.follow}>
            <Picture name={cardOf(activity).picture} size={24} />
            <span class="grow">
              <bdi class="clip">{title || cardOf(activity).text().name}</bdi>
              <span class="hint"><span dir="ltr">{spacedCode(code)}</span> · {when(visitedAt)}</span>
            </span>
          </a>
          <button class="button quiet icon" aria-label={t.forget({ code })} onclick={() => forget(code)}>
            <X size={16} />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    padding: 0.2rem 0.4rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  a {
    gap: 0.8rem;
    padding: 0.5rem 0.6rem;
    border-radius: 0.6rem;
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    color: var(--action);
  }

  bdi {
    display: block;
    font-weight: 500;
  }
</style>
