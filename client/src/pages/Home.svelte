<script lang="ts">
  import type { ActivityName } from '@gridhall/shared/activities/catalog';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import { cardOf, PASTIMES } from '../activities/cards';
  import { common } from '../i18n/generated/frame';
  import { homeText as t } from '../i18n/generated/home';
  import { openRoom } from '../room/open-room';
  import { router } from '../router.svelte';
  import ChoiceCard from '../ui/ChoiceCard.svelte';
  import Logo from '../ui/Logo.svelte';
  import PreferenceSwitches from '../ui/PreferenceSwitches.svelte';
  import CodeBox from './CodeBox.svelte';
  import HomePicture from './HomePicture.svelte';
  import RecentRooms from './RecentRooms.svelte';

  let isOpening = $state(false);

  async function open(activity: ActivityName): Promise<void> {
    isOpening = true;
    await openRoom(activity, cardOf(activity).setup?.() ?? {});
    isOpening = false;
  }
</script>

<svelte:head><title>Gridhall</title></svelte:head>

<div class="page">
  <header><Logo /></header>
  <main>
    <div class="stack welcome">
      <h1>{t.headline}</h1>
      <p class="promise">{t.promise}</p>
      <CodeBox />
      <div class="picture"><HomePicture /></div>
    </div>
    <div class="stack choices">
      <section class="stack" aria-label={t.start}>
        {#each PASTIMES as activity (activity)}
          {const { icon, colour } = $derived(cardOf(activity))}
          {const { name, blurb } = $derived(cardOf(activity).text())}
          <ChoiceCard {icon} {colour} {name} {blurb} disabled={isOpening} onclick={() => open(activity)} />
        {/each}
        <ChoiceCard
          icon={cardOf('class').icon}
          colour={cardOf('class').colour}
          name={common.activities.class.name}
          blurb={common.activities.class.blurb}
          onclick={() => router.go('class')}
        />
        <ChoiceCard
          icon={ScanSearch}
          colour="var(--ochre)"
          {...common.solver}
          onclick={() => router.go('solve')}
        />
      </section>
      <RecentRooms />
    </div>
  </main>
  <footer><PreferenceSwitches /></footer>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 1rem;
    max-width: 30rem;
    min-height: 100dvh;
    margin: 0 auto;
    padding: 0.75rem 1rem 1.25rem;
  }

  header {
    display: flex;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-content: start;
  }

  h1 {
    font-size: clamp(1.75rem, 4.2vw, 2.9rem);
    line-height: 1.12;
    letter-spacing: -0.01em;
    text-wrap: balance;
  }

  .promise {
    color: var(--muted);
  }

  .picture {
    display: none;
  }

  .choices {
    gap: 1.5rem;
  }

  @media (min-width: 56rem) {
    .page {
      max-width: 64rem;
      padding: 1.25rem 2rem;
    }

    main {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 4.5rem;
      align-content: center;
      align-items: center;
    }

    .welcome {
      gap: 1rem;
    }

    .promise {
      font-size: 1.125rem;
    }

    .picture {
      display: block;
      margin-top: 1.25rem;
    }
  }
</style>
