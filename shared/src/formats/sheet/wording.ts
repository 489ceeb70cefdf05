import type { Messages } from '../../generated/sheet';
import type { Direction } from '../../grid/direction';
import type { SheetOptions } from './options';

/** What a sheet says for itself. */
export type SheetWording = Messages['sheet'];

/** The options with the wording of their language, which the caller loads so that a browser gets only that one. */
export interface WordedOptions extends SheetOptions {
  readonly wording: SheetWording;
}

export const ARROWS: Readonly<Record<Direction, string>> = {
  N: '↑',
  NE: '↗',
  E: '→',
  SE: '↘',
  S: '↓',
  SW: '↙',
  W: '←',
  NW: '↖',
};
