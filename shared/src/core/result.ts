/** Why something was not done: a code with values, which an interface puts into words. */
export interface Refusal {
  readonly code: string;
}

export type Result<Value, Reason extends Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly refusal: Reason };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Reason extends Refusal>(refusal: Reason): Result<never, Reason> {
  return { ok: false, refusal };
}

/** One sentence for each code of a refusal type, so that none can be left without words. */
export type Wording<Reason extends Refusal> = {
  readonly [Code in Reason['code']]: (refusal: Extract<Reason, { code: Code }>) => string;
};

export function explain<Reason extends Refusal>(wording: Wording<Reason>, refusal: Reason): string {
  const word = wording[refusal.code as Reason['code']] as (refusal: Reason) => string;
  return word(refusal);
}
