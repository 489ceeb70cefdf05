import type { Component } from 'svelte';
import { loadMessages } from '../i18n/sections.svelte';

/** The `import()` of a component. */
export type Load<Props extends object> = () => Promise<{ default: Component<Props> }>;

/** Long enough for the screen that is wanted now to have the line to itself. */
const PREFETCH_AFTER_MS = 1500;

/** How many components are being fetched for someone to see. */
let waitedFor = 0;
const fetched = new WeakMap<object, unknown>();

/** Names a component that is fetched later. Prefetching it and showing it must use this same function. */
export function lazy<Props extends object>(load: Load<Props>): Load<Props> {
  return load;
}

export function fetchComponent<Props extends object>(load: Load<Props>): Promise<Component<Props>> {
  waitedFor++;
  return fetchNow(load).finally(() => waitedFor--);
}

async function fetchNow<Props extends object>(load: Load<Props>): Promise<Component<Props>> {
  const { default: component } = await load();
  await loadMessages();
  fetched.set(load, component);
  return component;
}

/** What this very function has fetched before, which can then be shown with no wait. */
export function fetchedComponent<Props extends object>(load: Load<Props>): Component<Props> | undefined {
  return fetched.get(load) as Component<Props> | undefined;
}

/**
 * Fetches code while the line is good, so that it shows at once and can't fail on poor Wi-Fi. It takes one thing at a
 * time, and lets any screen that is waited for go first. Returns a way to stop.
 */
export function prefetch(...loads: (() => Promise<object>)[]): () => void {
  let timer = setTimeout(fetchNext, PREFETCH_AFTER_MS);
  function fetchNext(): void {
    if (loads.length === 0) return;
    if (waitedFor > 0) timer = setTimeout(fetchNext, PREFETCH_AFTER_MS);
    else void fetchNow(loads.shift() as Load<object>).then(fetchNext, fetchNext);
  }
  return () => {
    clearTimeout(timer);
    loads.length = 0;
  };
}
