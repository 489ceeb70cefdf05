import { nameWith, type NamedProfile } from '@gridhall/shared/room/naming';
import { names } from './generated/frame';

export function nameOf(profile: NamedProfile): string {
  return nameWith(names, profile);
}
