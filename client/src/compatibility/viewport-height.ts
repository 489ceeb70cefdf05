/** Stands in for the `dvh` unit. On a phone `vh` won't do, since it counts the part behind the address bar. */
function measure(): void {
  document.documentElement.style.setProperty('--dvh', `${innerHeight / 100}px`);
}

measure();
addEventListener('resize', measure);

export {};
