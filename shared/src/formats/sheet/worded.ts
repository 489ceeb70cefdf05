import { CATALOGUES } from '../../generated/sheet';
import type { SheetOptions } from './options';
import type { WordedOptions } from './wording';

/** For the server, which has every language at hand. */
export function worded(options: SheetOptions): WordedOptions {
  return { ...options, wording: CATALOGUES[options.language].sheet };
}
