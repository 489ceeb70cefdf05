import { mount } from 'svelte';
import './ui/generated/font.css';
import './ui/theme.css';
import './ui/controls.css';
import './ui/stage.css';
import './compatibility/too-old.css';
// After the shared styles, so that a component's own win a tie.
import App from './App.svelte';
import { loadPolyfills } from './compatibility/polyfills';
import { loadMessages } from './i18n/sections.svelte';

const notice = document.getElementById('too-old');
if (!notice?.offsetHeight) {
  notice?.remove();
  void Promise.all([loadPolyfills(), loadMessages()]).then(() => mount(App, { target: document.body }));
}
