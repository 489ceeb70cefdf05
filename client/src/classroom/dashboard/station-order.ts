import { searchable } from '@gridhall/shared/letters/letters';
import type { Teacher } from '../teacher.svelte';
import { stuckFor, type Station } from './stations';

export const ORDERS = ['help', 'name', 'score'] as const;
export type Order = (typeof ORDERS)[number];

/** The stations that have a pupil of that name. By `help`, those who are stuck come first and the finished last. */
export function arranged(teacher: Teacher, search: string, order: Order): Station[] {
  const { room, now, classroom } = teacher;
  const sought = searchable(search.trim());
  const rankOf = (station: Station): number => {
    if (order === 'score') return station.players.reduce((sum, { score }) => sum + score, 0);
    if (order === 'name') return 0;
    if (stuckFor(station, now, classroom.current?.startedAt ?? now) !== null) return 0;
    return station.players.every(({ isFinished }) => isFinished) ? 2 : 1;
  };
  const byName = new Intl.Collator(undefined, { numeric: true });
  return teacher.stations
    .filter(
      ({ members }) =>
        sought === '' || members.some((member) => searchable(room.nameOf(member)).includes(sought)),
    )
    .map((station) => ({ station, rank: rankOf(station), name: teacher.nameOf(station) }))
    .sort((one, other) => one.rank - other.rank || byName.compare(one.name, other.name))
    .map(({ station }) => station);
}
