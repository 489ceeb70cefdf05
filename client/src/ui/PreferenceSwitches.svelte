<script lang="ts">
  import { prefer, preferences } from '../device/preferences.svelte';
  import { common } from '../i18n/generated/frame';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import Segmented from './Segmented.svelte';

  const THEMES = ['auto', 'light', 'dark'] as const;
</script>

<div class="row wrap">
  <LanguageSwitch />
  <Segmented
    label={common.theme}
    bare
    options={THEMES.map((theme) => [theme, common.themes[theme]] as const)}
    value={preferences.theme}
    onchange={(theme) => prefer({ theme })}
  />
</div>
