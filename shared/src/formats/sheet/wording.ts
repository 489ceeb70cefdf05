import { CATALOGUES, type Messages } from '../../generated/sheet';
import type { Direction } from '../../grid/direction';
import type { SheetOptions } from './options';

/** What a sheet says for itself. */
export type SheetWording = Messages['sheet'];

export function sheetWording({ language }: Pick<SheetOptions, 'language'>): SheetWording {
  return CATALOGUES[language].sheet;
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
