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
  readonly control: Element | null;
  readonly name: string;
}

interface Tap {
  /** For each point round it, all that has been seen there. A settling control shows what lies under it. */
  readonly points: readonly [Spot, ...Spot[]][];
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

/** The controls that have appeared, moved or changed their names under a tap, since it was last asked. */
function newcomersUnder({ points, target }: Tap): Element[] {
  return points.flatMap((seen) => {
    const now = spotAt(seen[0].x, seen[0].y);
    if (!now.control || [target, ...seen].some((before) => isSame(now, before))) return [];
    seen.push(now);
    return now.control;
  });
}

/** Keeps the second half of a double tap from pressing whatever the first half put in its way, on any screen. */
export function guardAgainstSecondTaps(): void {
  const recent = new Set<Tap>();
  let pressed: Tap | null = null;
  let frame = 0;
  let beganOnControl = false;

  function watch(): void {
    cancelAnimationFrame(frame);
    // A settling control can't be seen at a point, so every spot is looked at before any is settled.
    new Set([...recent].flatMap(newcomersUnder)).forEach(settle);
    if (recent.size > 0) frame = requestAnimationFrame(watch);
  }

  function settle(control: Element): void {
    control.setAttribute('data-settling', '');
    setTimeout(() => {
      control.removeAttribute('data-settling');
      // If it has changed meanwhile, that must not be found out only by the next press.
      watch();
    }, SETTLE_MS);
  }

  function onPress({ clientX: x, clientY: y }: PointerEvent): void {
    // Whoever presses somewhere else has moved on.
    for (const tap of recent) if (Math.hypot(tap.target.x - x, tap.target.y - y) > FAR_PX) recent.delete(tap);
    // On a slow device the page may have changed since the last frame.
    watch();
    pressed = { target: spotAt(x, y), points: AROUND.map(({ dx, dy }) => [spotAt(x + dx, y + dy)]) };
  }

  function onRelease(): void {
    const tap = pressed;
    pressed = null;
    if (!tap) return;
    recent.add(tap);
    setTimeout(() => recent.delete(tap), WATCH_MS);
    watch();
  }

  /** The second half of a double click on a control would select the text of the screen that it opened. */
  function keepFromSelecting(event: MouseEvent): void {
    if (event.detail === 1) beganOnControl = Boolean(spotAt(event.clientX, event.clientY).control);
    else if (beganOnControl) event.preventDefault();
  }

  addEventListener('mousedown', keepFromSelecting, true);
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
}
