import type { Colour } from '@gridhall/shared/room/profile';

/** A member's colour, for CSS. The palette's own gold is too light to carry a white name. */
export function cssColour(colour: Colour): string {
  return `var(--${colour === 'gold' ? 'ochre' : colour})`;
}
