import type { Refusal } from '@gridhall/shared/core/result';
import { MEGABYTE } from '@gridhall/shared/formats/file';
import type { Cell } from '@gridhall/shared/grid/cell';
import { sayCell } from './formats';

/** A refusal's fields, and those that are worked out from them for people to read. */
type Values<Reason> = Reason &
  (Reason extends { cell: Cell } ? { where: string } : unknown) &
  (Reason extends { maxBytes: number } ? { megabytes: number } : unknown) &
  (Reason extends { field: string } ? { hasField: boolean } : unknown);

/** A message for each code of a refusal type, so that none can be left without words. */
export type Wording<Reason extends Refusal> = {
  readonly [One in Reason as One['code']]: string | ((values: Values<One>) => string);
};

type AnyWording = Readonly<Record<string, string | ((values: never) => string)>>;

function valuesOf(refusal: Refusal & { cell?: Cell; maxBytes?: number; field?: string }): object {
  const { cell, maxBytes, field } = refusal;
  return {
    ...refusal,
    where: cell && sayCell(cell),
    megabytes: maxBytes && Math.round(maxBytes / MEGABYTE),
    hasField: Boolean(field),
  };
}

/** For a refusal that could be of any kind: its sentence in the first wording that has one, or null. */
export function explainIfKnown(wordings: readonly AnyWording[], refusal: Refusal): string | null {
  const message = wordings.find((wording) => Object.hasOwn(wording, refusal.code))?.[refusal.code];
  return typeof message === 'function' ? message(valuesOf(refusal) as never) : (message ?? null);
}

export function explain<Reason extends Refusal>(wording: NoInfer<Wording<Reason>>, refusal: Reason): string {
  return explainIfKnown([wording as AnyWording], refusal) ?? refusal.code;
}
