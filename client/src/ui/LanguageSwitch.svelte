<script lang="ts">
  import type { InterfaceLanguage } from '@gridhall/shared/core/languages';
  import Languages from '@lucide/svelte/icons/languages';
  import { prefer, preferences } from '../device/preferences.svelte';
  import { common } from '../i18n/generated/frame';
  import { loadMessages } from '../i18n/sections.svelte';
  import InterfaceLanguageSelect from './InterfaceLanguageSelect.svelte';
  import { messages } from './messages.svelte';

  function choose(language: InterfaceLanguage): void {
    loadMessages(language).then(
      () => prefer({ language }),
      () => messages.warn(common.notOpened),
    );
  }
</script>

<div class="row">
  <Languages size={20} />
  <InterfaceLanguageSelect label={common.language} value={preferences.language} onchange={choose} />
</div>
