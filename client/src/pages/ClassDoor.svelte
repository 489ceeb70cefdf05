<script lang="ts">
  import type { PupilPage } from '@gridhall/shared/desk/views';
  import { onMount } from 'svelte';
  import '../desk/desk.css';
  import { enterOnPass, takeFragment } from '../desk/enter';
  import { keepAsking } from '../desk/keep-asking';
  import CardForm from '../desk/pupil/CardForm.svelte';
  import OwnPage from '../desk/pupil/OwnPage.svelte';
  import { askAsPupil, askDesk, hasDesk, orWarn, sayDeskRefusal } from '../desk/requests';
  import { forgetRoom, noteVisit } from '../device/recent-rooms';
  import { hasTabSeat } from '../device/seats';
  import { doorText as t } from '../i18n/generated/classDoor';
  import { router } from '../router.svelte';
  import Logo from '../ui/Logo.svelte';
  import PreferenceSwitches from '../ui/PreferenceSwitches.svelte';

  const REFRESH_MS = 3000;

  /** A class as its pupils come to it. With no code, it takes only a card. */
  const { classCode = '' }: { classCode?: string | undefined } = $props();
  let page = $state.raw<PupilPage | null>(null);
  let problem = $state('');
  let wasTurnedAway = $state(false);
  let isShutOut = $state(false);
  let isOpening = false;
  /** The sitting that sent this device here for a pass. */
  let wanted: string | null = null;

  onMount(() => {
    const fragment = takeFragment();
    wanted = fragment.get('room');
    void arrive(fragment.get('card'));
    return keepAsking(REFRESH_MS, async () => page && page.state !== 'stranger' && refresh());
  });

  async function arrive(card: string | null): Promise<void> {
    if (card && (await useCard(card))) return;
    if (classCode) await refresh();
    else page = { state: 'stranger' };
    const pass =
      wanted && wanted !== classCode && (await hasDesk()) && (await askDesk('seat', { code: wanted }));
    if (wanted && pass && pass.ok) enterOnPass(wanted, pass.value.seat, { replace: true });
  }

  async function refresh(): Promise<void> {
    const answer = await askAsPupil('open', { classCode });
    problem = answer.ok ? '' : sayDeskRefusal(answer.refusal);
    if (!answer.ok) return;
    wasTurnedAway = page?.state === 'waiting' && answer.value.state === 'stranger';
    const wasIn = page?.state === 'pupil';
    page = answer.value;
    if (page.state === 'pupil' && !wasIn) noteVisit(classCode, 'class', page.className);
    if (page.state === 'stranger') forgetRoom(classCode);
    isShutOut ||= page.state === 'stranger' && (wasIn || (wanted !== null && hasTabSeat(wanted)));
    if (page.state !== 'pupil' || !page.sittings.some(({ code, isOpen }) => isOpen && code === wanted))
      return;
    const code = wanted ?? '';
    wanted = null;
    await enter(code, true);
  }

  async function useCard(card: string): Promise<boolean> {
    const answer = await askAsPupil('use-card', { card });
    problem = answer.ok ? '' : sayDeskRefusal(answer.refusal);
    if (answer.ok)
      router.go(`c/${answer.value.classCode}${wanted ? `#room=${wanted}` : ''}`, { replace: true });
    return answer.ok;
  }

  async function enter(code: string, replace = false): Promise<void> {
    const pass = await orWarn(askAsPupil('seat', { classCode, code }));
    if (pass) enterOnPass(code, pass.seat, { replace });
  }

  async function practise(): Promise<void> {
    // A second press would replace the practice that the first is opening.
    if (isOpening) return;
    isOpening = true;
    const opened = await orWarn(askAsPupil('practise', { classCode }));
    if (opened) await enter(opened.code);
    isOpening = false;
  }

  async function apply(name: string): Promise<void> {
    await orWarn(askAsPupil('apply', { classCode, name }));
    await refresh();
  }

  async function leave(): Promise<void> {
    await orWarn(askAsPupil('leave', { classCode }));
    await refresh();
    wasTurnedAway = isShutOut = false;
  }
</script>

<svelte:head><title>{page?.state === 'pupil' ? page.className : t.title} · Gridhall</title></svelte:head>

<main class="stack">
  <div class="row"><Logo /></div>
  {#if problem}<p class="note problem" role="alert">{problem}</p>{/if}
  {#if page?.state === 'pupil'}
    <OwnPage {page} onenter={enter} onpractise={practise} onleave={leave} />
  {:else if page?.state === 'waiting'}
    <h1>{t.waiting}</h1>
    <p>{t.showNumber}</p>
    <p class="number" data-number>{page.number}</p>
    <button class="button" onclick={leave}>{t.giveUp}</button>
  {:else if page}
    <h1>{t.title}</h1>
    {#if wasTurnedAway}<p class="note" role="alert">{t.turnedAway}</p>{:else if isShutOut}<p
        class="note"
        role="alert"
      >
        {t.shutOut}
      </p>{/if}
    <CardForm oncard={useCard} onapply={classCode ? apply : undefined} />
  {/if}
  <PreferenceSwitches />
</main>

<style>
  main {
    max-width: 30rem;
    margin: 0 auto;
    padding: 1rem;
  }

  main :global(h1) {
    font-size: 1.6rem;
    font-weight: 700;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .number {
    font-size: 4rem;
    font-weight: 700;
    text-align: center;
  }
</style>
