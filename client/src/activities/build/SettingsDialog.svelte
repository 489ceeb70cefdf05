<script lang="ts">
  import type { CommandOf } from '@gridhall/shared/activities/build/commands';
  import type { Direction } from '@gridhall/shared/grid/direction';
  import { DIFFICULTIES, SHAPES, type Shape } from '@gridhall/shared/wordsearch/draft';
  import { MAX_MESSAGE_LENGTH, MAX_SIDE, MIN_SIDE } from '@gridhall/shared/wordsearch/limits';
  import { presetFor } from '@gridhall/shared/wordsearch/presets';
  import circle from '@lucide/svelte/icons/circle';
  import ring from '@lucide/svelte/icons/circle-dot';
  import diamond from '@lucide/svelte/icons/diamond';
  import heart from '@lucide/svelte/icons/heart';
  import custom from '@lucide/svelte/icons/paintbrush';
  import rectangle from '@lucide/svelte/icons/square';
  import star from '@lucide/svelte/icons/star';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';
  import SizeFields from '../../editing/SizeFields.svelte';
  import DirectionPicker from '../../grid/DirectionPicker.svelte';
  import { buildText } from '../../i18n/generated/build';
  import { settingsText as t } from '../../i18n/generated/buildDialogs';
  import { difficultyText } from '../../i18n/generated/frame';
  import Dialog from '../../ui/Dialog.svelte';
  import LanguageSelect from '../../ui/LanguageSelect.svelte';
  import LiveField from '../../ui/LiveField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import type { Editor } from './editor.svelte';
  import KindSwitch from './KindSwitch.svelte';
  import Misspelt from './Misspelt.svelte';

  const SHAPE_ICONS = { rectangle, circle, heart, star, diamond, ring, custom };
  const SIZINGS = ['auto', 'smallest', 'fixed'] as const;

  const { editor, onpaint, onclose }: { editor: Editor; onpaint: () => void; onclose: () => void } = $props();
  const { draft } = $derived(editor);
  const messageHint = $props.id();

  function set(settings: CommandOf<'configure'>['settings']): boolean {
    return editor.edit({ type: 'configure', settings });
  }

  function chooseShape(shape: Shape): void {
    if (shape !== 'custom') return void set({ shape });
    editor.isPainting = true;
    onpaint();
  }

  function arrange(): void {
    editor.room.session.play({ type: 'arrange' });
    onclose();
  }
</script>

<Dialog title={buildText.settings.title} {onclose}>
  <KindSwitch {editor} />
  <div class="stack group">
    <SizeFields
      size={draft.size}
      min={MIN_SIDE}
      max={MAX_SIDE}
      onchange={(side) => set({ size: { ...draft.size, ...side } })}
    />
    <p class="hint">{t.shrinkHint}</p>
  </div>
  <Segmented
    label={t.size}
    options={SIZINGS.filter((sizing) => sizing !== 'smallest' || !draft.isCrossword).map(
      (sizing) => [sizing, t.sizings[sizing]] as const,
    )}
    value={draft.sizing}
    onchange={(sizing) => set({ sizing })}
  />
  {#if !draft.isCrossword}
    <fieldset>
      <legend class="labelled">{t.shape}</legend>
      <div class="shapes">
        {#each SHAPES as shape (shape)}
          {const Icon = $derived(SHAPE_ICONS[shape])}
          <button class="button" aria-pressed={shape === draft.shape} onclick={() => chooseShape(shape)}>
            <Icon size={18} />{t.shapes[shape]}
          </button>
        {/each}
      </div>
    </fieldset>
    <div class="stack group">
      <Segmented
        label={difficultyText.label}
        options={DIFFICULTIES.map((difficulty) => [difficulty, difficultyText.levels[difficulty]] as const)}
        value={draft.difficulty}
        onchange={(difficulty) => set({ difficulty, directions: presetFor(editor.draft, difficulty) })}
      />
      <p class="hint">{t.difficultyHints[draft.difficulty]}</p>
    </div>
    <DirectionPicker
      label={t.directions}
      value={draft.directions}
      onchange={(directions: Direction[]) => set({ directions })}
    />
    <div class="stack group">
      <label class="labelled">
        {t.message}
        <LiveField
          value={draft.message}
          maxlength={MAX_MESSAGE_LENGTH}
          aria-describedby={messageHint}
          onsave={(message) => editor.edit({ type: 'configure', settings: { message }, onMisfit: 'keep' })}
        />
      </label>
      <p id={messageHint} class={editor.messageProblem ? 'note problem' : 'hint'} aria-live="polite">
        {editor.messageProblem ?? t.messageHint}
      </p>
      {#if draft.message.length >= MAX_MESSAGE_LENGTH - 1}<p class="note">
          {t.messageFull({ max: MAX_MESSAGE_LENGTH })}
        </p>{/if}
      <Misspelt {editor} />
    </div>
  {/if}
  <LanguageSelect value={draft.language} onchange={(language) => set({ language })} />
  <div class="row wrap checks">
    <label class="check">
      <input
        type="checkbox"
        checked={draft.keepAccents}
        onclick={(event) => set({ keepAccents: !draft.keepAccents }) || event.preventDefault()}
      />
      {t.keepAccents}
    </label>
    <label class="check">
      <input
        type="checkbox"
        checked={draft.lowerCase}
        onclick={(event) => set({ lowerCase: !draft.lowerCase }) || event.preventDefault()}
      />
      {t.lowerCase}
    </label>
  </div>
  {#snippet footer()}
    {#if draft.words.some((word) => word.pinned)}<p class="hint">{t.unpin}</p>{/if}
    {#if draft.words.some((word) => !word.pinned)}
      <button class="button primary" onclick={arrange}><WandSparkles size={18} />{t.rearrange}</button>
    {:else}
      <button class="button primary" onclick={onclose}>{buildText.settings.paintDone}</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .group {
    gap: 0.3rem;
  }

  .shapes {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 3px;
    margin-top: 0.3rem;
  }

  .shapes button {
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.4rem 0;
    font-size: 0.75rem;
  }

  .checks {
    column-gap: 1.5rem;
  }
</style>
