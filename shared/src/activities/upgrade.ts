/** Something as it was stored, whose shape only its upgrade knows. */
export type Stored = Readonly<Record<string, unknown>>;

/** Takes stored states and events from one version to the next. It is never changed once it has been released. */
export interface Upgrade {
  state?(state: Stored): Stored;
  /** `state` is what the event applies to, already in today's shape. */
  event?(event: Stored, state: Stored): Stored;
}
