import { on } from 'svelte/events';

/** Keeps an element within what a phone's keyboard leaves. Android shrinks the page itself, but iOS only covers it. */
export function stayAboveKeyboard(element: HTMLElement): (() => void) | undefined {
  const viewport = window.visualViewport;
  if (!viewport) return undefined;
  const fit = (): void => {
    // A pinch shrinks the viewport too.
    const isCovered = viewport.scale < 1.05 && viewport.height < document.documentElement.clientHeight - 1;
    if (isCovered) scrollTo(0, 0);
    element.style.maxHeight = isCovered ? `${viewport.height - element.getBoundingClientRect().top}px` : '';
  };
  const stops = [on(viewport, 'resize', fit), on(viewport, 'scroll', fit)];
  return () => stops.forEach((stop) => stop());
}

/** For `onmousedown`, so that a press leaves the focus in the text box, and the keyboard open. */
export function keepKeyboard(event: MouseEvent): void {
  if (!(event.target as Element).closest('input, dialog')) event.preventDefault();
}
