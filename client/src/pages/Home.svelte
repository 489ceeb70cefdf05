<script lang="ts">
  import type { ActivityName } from '@gridhall/shared/activities/catalog';
  import { cardOf, PASTIMES } from '../activities/cards';
  import { roomJustLeft } from '../device/recent-rooms';
  import { common } from '../i18n/generated/frame';
  import { homeText as t } from '../i18n/generated/home';
  import { openRoom } from '../room/open-room';
  import { BASE, router } from '../router.svelte';
  import HomeCards from '../solo/HomeCards.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Logo from '../ui/Logo.svelte';
  import Picture from '../ui/Picture.svelte';
  import PreferenceSwitches from '../ui/PreferenceSwitches.svelte';
  import CodeBox from './CodeBox.svelte';
  import Door from './Door.svelte';
  import RecentRooms from './RecentRooms.svelte';

  const BEHIND_DOORS: readonly ActivityName[] = ['lounge', 'build', 'code'];
  const justLeft = roomJustLeft();
  let isOpening = $state(false);

  async function open(activity: ActivityName): Promise<void> {
    isOpening = true;
    await openRoom(activity, cardOf(activity).setup?.() ?? {});
    isOpening = false;
  }
</script>

<svelte:head><title>Gridhall</title></svelte:head>

<div class="page">
  <header class="row spread">
    <Logo /><a class="button small" href="{BASE}desk" onclick={router.follow}>{t.desk}</a>
  </header>
  <main class="stack">
    <!-- A slip of the thumb goes Back in the middle of a game, and the list of rooms is a long way down. -->
    {#if justLeft}
      <a class="button primary back" href="{BASE}r/{justLeft}" onclick={router.follow}>
        {t.back}
      </a>
    {/if}
    <div class="welcome">
      <div>
        <h1>{t.headline}</h1>
        <p class="promise">{t.promise}</p>
      </div>
      <CodeBox />
    </div>
    <section class="doors" aria-label={t.start}>
      <Door {...t.doors.play} colour="#3b3fb6" disabled={isOpening} onclick={() => open('lounge')}>
        <Avatar of={{ animal: 'rabbit', colour: 'orange' }} size="0.85em" />
        <Avatar of={{ animal: 'cat', colour: 'blue' }} size="1em" />
      </Door>
      <Door {...t.doors.make} colour="#0d7055" disabled={isOpening} onclick={() => open('build')}>
        <Picture name="pencil" size="1em" />
      </Door>
      <Door {...t.doors.teach} colour="#8f2a84" onclick={() => router.go('class')}>
        <Picture name="cap" size="1em" />
      </Door>
    </section>
    <HomeCards />
    <section class="tiles" aria-label={t.straightTo}>
      {#each PASTIMES.filter((activity) => !BEHIND_DOORS.includes(activity)) as activity (activity)}
        <button class="card row" disabled={isOpening} onclick={() => open(activity)}>
          <Picture name={cardOf(activity).picture} size="1.9rem" />{cardOf(activity).text().name}
        </button>
      {/each}
      <button class="card row" onclick={() => router.go('code')}>
        <Picture name="theme-programming" size="1.9rem" />{common.activities.code.name}
      </button>
      <button class="card row" onclick={() => router.go('solve')}>
        <Picture name="bulb" size="1.9rem" />{common.solver.name}
      </button>
    </section>
    <RecentRooms />
  </main>
  <footer><PreferenceSwitches /></footer>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 0.5rem;
    max-width: 30rem;
    min-height: 100dvh;
    margin: 0 auto;
    padding: 0.5rem 1rem 1.25rem;
  }

  header {
    display: flex;
  }

  main {
    gap: 1rem;
    padding-bottom: 0.75rem;
  }

  .welcome,
  .doors,
  .tiles {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }

  h1 {
    font-size: clamp(1.1rem, 3.6vw, 2.6rem);
    line-height: 1.12;
    text-wrap: balance;
  }

  .back {
    align-self: start;
  }

  .promise {
    color: var(--muted);
    font-size: 0.875rem;
  }

  .tiles {
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 0.5rem;
  }

  /* The name is under its picture, since beside it a long word would have to be broken. */
  .tiles button {
    flex-direction: column;
    gap: 0.2rem;
    padding: 0.55rem 0.4rem;
    border-radius: 0.9rem;
    font-size: 0.9375rem;
    font-weight: 500;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  @media (min-width: 56rem) {
    .page {
      max-width: 64rem;
      padding: 1.25rem 2rem;
    }

    main {
      gap: 1.75rem;
      justify-content: center;
    }

    .welcome {
      grid-template-columns: minmax(0, 1fr) 19rem;
      align-items: end;
    }

    .promise {
      margin-top: 0.5rem;
      font-size: 1.125rem;
    }

    .doors {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 1.25rem;
    }
  }
</style>
