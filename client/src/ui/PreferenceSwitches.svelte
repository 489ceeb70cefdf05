<script lang="ts">
  import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '@gridhall/shared/core/languages';
  import { prefer, preferences } from '../device/preferences.svelte';
  import { common } from '../i18n/generated/frame';
  import { loadMessages } from '../i18n/sections.svelte';
  import { messages } from './messages.svelte';
  import Segmented from './Segmented.svelte';

  const THEMES = ['auto', 'light', 'dark'] as const;

  /** A language's name for itself, which its readers know whatever is on screen. */
  function ownName(language: InterfaceLanguage): string {
    const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
    return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
  }

  function choose(language: InterfaceLanguage): void {
    loadMessages(language).then(
      () => prefer({ language }),
      () => messages.warn(common.notOpened),
    );
  }
</script>

<div class="row wrap">
  <Segmented
    label={common.language}
    bare
    options={INTERFACE_LANGUAGES.map((language) => [language, ownName(language)] as const)}
    value={preferences.language}
    onchange={choose}
  />
  <Segmented
    label={common.theme}
    bare
    options={THEMES.map((theme) => [theme, common.themes[theme]] as const)}
    value={preferences.theme}
    onchange={(theme) => prefer({ theme })}
  />
</div>
