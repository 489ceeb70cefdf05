<script lang="ts">
  import { writeProgramLink } from '@gridhall/shared/protocol/program-link';
  import { STARTER_FILES, type StarterLanguage } from '@gridhall/shared/tasks/starters';
  import { onMount } from 'svelte';
  import { deviceStorage } from '../../../device/storage';
  import { codeText } from '../../../i18n/generated/code';
  import { common } from '../../../i18n/generated/frame';
  import { insist } from '../../../room/live-requests';
  import { sayRequestRefusal } from '../../../room/open-room';
  import { BASE } from '../../../router.svelte';
  import AskingButton from '../../../ui/AskingButton.svelte';
  import CopyField from '../../../ui/CopyField.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { messages } from '../../../ui/messages.svelte';
  import { askForLink } from '../live-requests';
  import Prose from '../Prose.svelte';
  import type { Workbench } from '../workbench.svelte';
  import Starters from './Starters.svelte';
  import Steps from './Steps.svelte';
  import { COMMANDS, LANGUAGE_NAMES } from './ways';

  const { bench }: { bench: Workbench } = $props();
  const t = $derived(codeText.terminal);
  let language = $state(deviceStorage.get<StarterLanguage>('starter') ?? 'cpp');
  let link = $state('');
  const { compile, run } = $derived(COMMANDS[language]);
  const flags = $derived(
    `--link "${link}" --source ${STARTER_FILES[language]}${bench.isEntry ? ' --contest' : ''}`,
  );

  function choose(chosen: StarterLanguage): void {
    language = chosen;
    deviceStorage.set('starter', language);
  }

  async function renew(): Promise<void> {
    const made = await askForLink(bench.room, true);
    if (made.ok) link = writeProgramLink(BASE, made.value);
    else messages.warn(sayRequestRefusal(made.refusal));
  }

  onMount(() =>
    insist(
      () => askForLink(bench.room),
      (made) => (link = writeProgramLink(BASE, made)),
    ),
  );
</script>

<Steps>
  <li>
    <p>{codeText.starter}</p>
    <Starters id={bench.id} onpick={choose} />
  </li>
  <li>
    <p><Prose text={t.run({ compiles: compile !== '', compile })} /></p>
    <Segmented
      bare
      label={t.language}
      options={Object.entries(LANGUAGE_NAMES) as [StarterLanguage, string][]}
      value={language}
      onchange={choose}
    />
    {#if link}
      <div dir="ltr"><CopyField label={t.command} value="gridhall code {bench.id} {flags} -- {run}" /></div>
    {:else}
      <p class="hint">{common.loading}</p>
    {/if}
    <p class="hint"><Prose text={t.link} /></p>
    <AskingButton class="button small" ask={t.renew} loss={() => t.renew.loss} onact={renew}>
      {t.renew.deed}
    </AskingButton>
  </li>
  <li><p>{t.verdict}</p></li>
</Steps>
