/** How long a control ignores the pointer after it has come to lie where someone has just tapped. */
export const SETTLE_MS = 500;
/** A tap's effect may come this much later, from a slow server. */
const WATCH_MS = 1000;
/** A finger's second tap lands near its first, and seldom on it. */
const DRIFT_PX = 14;
const FAR_PX = 4 * DRIFT_PX;
const AROUND = [-DRIFT_PX, 0, DRIFT_PX].flatMap((dx) => [-DRIFT_PX, 0, DRIFT_PX].map((dy) => ({ dx, dy })));
const CONTROLS = 'button, a[href], label, select, summary, [type=checkbox], [type=radio]';

interface Spot {
  readonly x: number;
  readonly y: number;
  control: Element | null;
  name: string;
}

interface Tap {
  readonly spots: readonly Spot[];
  /** Stays live while it keeps its name, so that an arrow can be tapped as fast as a thumb goes. */
  readonly target: Spot;
}

function spotAt(x: number, y: number): Spot {
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
  return { x, y, control, name: control?.getAttribute('aria-label') ?? control?.textContent ?? '' };
}

function isSame(one: Spot, other: Spot): boolean {
  return one.control === other.control && one.name === other.name;
}

/** Each control that has appeared, moved or changed its name under a tap ignores the pointer for a moment. */
function settleNewcomers({ spots, target }: Tap): void {
  for (const spot of spots) {
    const now = spotAt(spot.x, spot.y);
    const { control } = now;
    if (!control || isSame(now, spot) || isSame(now, target)) continue;
    Object.assign(spot, now);
    control.setAttribute('data-settling', '');
    setTimeout(() => control.removeAttribute('data-settling'), SETTLE_MS);
  }
}

/** Keeps the second half of a double tap from pressing whatever the first half put in its way, on any screen. */
export function guardAgainstSecondTaps(): void {
  const recent = new Set<Tap>();
  let pressed: Tap | null = null;
  let frame = 0;

  function watch(): void {
    cancelAnimationFrame(frame);
    recent.forEach(settleNewcomers);
    if (recent.size > 0) frame = requestAnimationFrame(watch);
  }

  function onPress({ clientX: x, clientY: y }: PointerEvent): void {
    // Whoever presses somewhere else has moved on.
    for (const tap of recent) if (Math.hypot(tap.target.x - x, tap.target.y - y) > FAR_PX) recent.delete(tap);
    // On a slow device the page may have changed since the last frame.
    watch();
    pressed = { target: spotAt(x, y), spots: AROUND.map(({ dx, dy }) => spotAt(x + dx, y + dy)) };
  }

  function onRelease(): void {
    const tap = pressed;
    pressed = null;
    if (!tap) return;
    recent.add(tap);
    setTimeout(() => recent.delete(tap), WATCH_MS);
    watch();
  }

  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
}
