import { EMPTY_SUMMARY, type PlayerSummary } from '@gridhall/shared/activities/summary';
import { applyPatch } from '@gridhall/shared/protocol/patch';
import type { WatchedTable } from '@gridhall/shared/room/class/views/view';
import { expect, it } from 'vitest';
import { stationsOf } from './stations';

function tableOf(table: number, members: number[], hasCopies: boolean): WatchedTable {
  const players = members.map((member): PlayerSummary => ({
    member,
    score: 0,
    isFinished: false,
    progressAt: 0,
    marks: [],
    walk: null,
  }));
  return {
    table,
    group: null,
    members,
    clockOffset: 0,
    snag: null,
    summary: { ...EMPTY_SUMMARY, hasCopies, players },
  };
}

it.each([
  {
    change: 'a pupil with their own copy scores',
    path: [0, 'summary', 'players', 1, 'score'],
    fresh: ['1:2'],
  },
  { change: 'one of a group scores', path: [1, 'summary', 'players', 1, 'score'], fresh: ['2'] },
  { change: 'par is worked out', path: [0, 'summary', 'outOf'], fresh: ['1:1', '1:2'] },
])('makes only the stations that differ anew when $change', ({ path, fresh }) => {
  const tables = [tableOf(1, [1, 2], true), tableOf(2, [3, 4], false)];
  const before = stationsOf(tables);
  const changed = applyPatch(tables, [[path, 10]]);
  const after = stationsOf(changed, before);
  expect(after).toEqual(stationsOf(changed));
  expect(after.filter((station) => !before.includes(station)).map(({ key }) => key)).toEqual(fresh);
});
