<script lang="ts">
  import { fileTextName } from '@gridhall/shared/activities/code/texts';
  import type { FileRefusal, FileText } from '@gridhall/shared/formats/file';
  import { MAX_TEXT_LENGTH } from '@gridhall/shared/room/texts';
  import { MAX_OUTPUT } from '@gridhall/shared/tasks/judge';
  import Download from '@lucide/svelte/icons/download';
  import FileUp from '@lucide/svelte/icons/file-up';
  import { onMount, untrack } from 'svelte';
  import { download } from '../../../device/download';
  import { Unsent } from '../../../device/unsent.svelte';
  import { post } from '../../../headless/http';
  import { codeText } from '../../../i18n/generated/code';
  import { common } from '../../../i18n/generated/frame';
  import { explainIfKnown } from '../../../i18n/refusals';
  import { BASE } from '../../../router.svelte';
  import { fileDrop } from '../../../ui/file-drop';
  import { messages } from '../../../ui/messages.svelte';
  import Prose from '../Prose.svelte';
  import type { Workbench } from '../workbench.svelte';
  import Starters from './Starters.svelte';
  import Steps from './Steps.svelte';
  import { COMMANDS } from './ways';

  /** UTF-32 takes the most. */
  const MOST_BYTES_A_CHARACTER = 4;

  const { bench }: { bench: Workbench } = $props();
  const t = $derived(codeText.paste);
  const output = untrack(() => new Unsent(`output:${bench.room.seat}:${bench.id}`, ''));
  const leaving = new AbortController();
  const { attempt } = $derived(bench);
  /** Each has its number, so that last time's file isn't run by mistake. */
  const fileName = $derived(`${bench.id}-${attempt?.number ?? 'N'}`);
  let problem = $state('');
  let outputPicker: HTMLInputElement;
  let sourcePicker = $state<HTMLInputElement>();

  async function takeInput(): Promise<void> {
    const dealt = attempt ?? (await bench.deal(leaving.signal));
    if (dealt) download(new Blob([dealt.input]), `${dealt.task}-${dealt.number}`, 'txt');
  }

  /** The server decodes it, since a shell may have saved it in any encoding. Null, with the reason shown, if it can't. */
  async function textOf(file: File | undefined, max: number): Promise<string | null> {
    if (!file) return null;
    const tooLong = `${file.name}: ${codeText.tooLong({ max })}`;
    problem = file.size > MOST_BYTES_A_CHARACTER * max ? tooLong : '';
    if (problem) return null;
    const read = await post<FileText, FileRefusal>(new URL('api/text', BASE), file);
    if (!read.ok)
      problem = explainIfKnown([common.requestRefusals], read.refusal) ?? t.notText({ name: file.name });
    else if (read.value.text.length > max) problem = tooLong;
    return read.ok && !problem ? read.value.text : null;
  }

  function picked({ currentTarget }: Event & { currentTarget: HTMLInputElement }): File | undefined {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = '';
    return file;
  }

  async function takeOutput(file: File | undefined): Promise<void> {
    output.value = (await textOf(file, MAX_OUTPUT)) ?? output.value;
  }

  async function sendSource(file: File | undefined): Promise<void> {
    const { id, drafts } = bench;
    const text = await textOf(file, MAX_TEXT_LENGTH);
    if (text === null) return;
    drafts.write(fileTextName(id), text);
    drafts.save();
    messages.say(t.sourceSent({ name: file?.name ?? '' }));
  }

  function whyNot(text: string): string {
    if (!attempt) return t.inputFirst;
    if (text.length > MAX_OUTPUT) return codeText.tooLong({ max: MAX_OUTPUT });
    return text.replace(/\s/g, '') === attempt.input.replace(/\s/g, '') ? t.isInput : '';
  }

  function handIn(): void {
    problem = whyNot(output.value);
    if (problem || !attempt) return bench.show(null);
    bench.handIn(attempt, output.value);
    output.clear();
  }

  onMount(() => () => leaving.abort());
</script>

<svelte:window {@attach fileDrop(takeOutput)} />

<Steps>
  <li>
    <p>{codeText.starter}</p>
    <Starters id={bench.id} />
  </li>
  <li>
    <p><Prose text={t.run({ command: `${COMMANDS.cpp.run} < ${fileName}.txt > output.txt` })} /></p>
    <button class={['button', { primary: !attempt }]} disabled={!bench.canCheck} onclick={takeInput}>
      <Download size={18} />{attempt ? t.inputAgain({ name: `${fileName}.txt` }) : t.input}
    </button>
  </li>
  <li>
    <label for="output">{t.output}</label>
    <textarea id="output" class="field" rows="4" dir="ltr" spellcheck="false" bind:value={output.value}
    ></textarea>
    <input
      bind:this={outputPicker}
      type="file"
      hidden
      data-output
      onchange={(event) => takeOutput(picked(event))}
    />
    {#if problem}<p class="note problem" role="alert">{problem}</p>{/if}
    <div class="row wrap spread">
      <button class="button" onclick={() => outputPicker.click()}><FileUp size={18} />{t.open}</button>
      <button
        class={['button', { primary: attempt }]}
        disabled={!bench.canCheck || output.value.trim() === ''}
        onclick={handIn}
      >
        {bench.isEntry ? codeText.python.enter : t.check}
      </button>
    </div>
  </li>
  {#if bench.room.isPupil}
    <li>
      <p>{t.source}</p>
      <input
        bind:this={sourcePicker}
        type="file"
        hidden
        data-source
        onchange={(event) => sendSource(picked(event))}
      />
      <button class="button" onclick={() => sourcePicker?.click()}><FileUp size={18} />{t.sendSource}</button>
    </li>
  {/if}
</Steps>

<style>
  textarea {
    display: block;
    font-family: ui-monospace, monospace;
    resize: vertical;
  }
</style>
