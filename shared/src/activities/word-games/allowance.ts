/** One action in each `interval` on average, after a `burst` that may come all at once. */
export interface Allowance {
  readonly interval: number;
  readonly burst: number;
}

/** How long until an allowance has room again. `dueAt` is when it would be whole. */
export function waitFor({ interval, burst }: Allowance, dueAt: number, now: number): number {
  return Math.max(0, dueAt - now - (burst - 1) * interval);
}

export function spent({ interval }: Allowance, dueAt: number, now: number): number {
  return Math.max(dueAt, now) + interval;
}
