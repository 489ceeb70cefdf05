import { describe, expect, it } from 'vitest';
import { range } from '../../../core/lists';
import { MODES } from '../modes/mode-of';
import { STEP_MS } from '../modes/scramble/pace';
import { LEVELS } from '../../bots';
import { drawn } from '../testing/boards';
import { RaceTable } from '../testing/table';

describe.each(MODES)('bots in %s', (mode) => {
  it('score more the stronger they are', () => {
    const records = range(20).map(
      (seed) => RaceTable.running({ settings: { mode, bots: LEVELS } }, 0, `${seed}`).wait(Infinity).record,
    );
    const [easy, medium, hard] = range(3).map((seat) =>
      records.reduce((sum, { runs }) => sum + runs[seat]!.score, 0),
    );
    expect(easy).toBeGreaterThan(0);
    expect(medium).toBeGreaterThan(easy!);
    expect(hard).toBeGreaterThan(medium!);
  });

  it('get to the end on a board with an item that nobody can reach', () => {
    const table = RaceTable.running(
      { board: drawn('S.*#*', '.x.##', '*....'), settings: { mode, bots: LEVELS } },
      0,
    );
    expect(table.wait(120_000).state.phase).toBe('over');
  });

  it('carry on from a stored state after a restart', () => {
    const table = RaceTable.running({ settings: { mode, bots: ['hard'] } }).wait(300);
    table.state = JSON.parse(JSON.stringify(table.state));
    table.notify({ type: 'woke' });
    table.wait(40_000).send(0, { type: 'end' });
    expect(table.record.standings[0]).toMatchObject({ member: -1, place: 1 });
    expect(table.racer(-1).score).toBeGreaterThan(20);
  });
});

it('a hard bot goes through a trap on purpose for par, where a medium one goes round', () => {
  const table = RaceTable.running(
    { settings: { mode: 'classic', board: 'starter', bots: ['medium', 'hard'] } },
    0,
  );
  expect(table.wait(Infinity).record.runs.map(({ score }) => score)).toEqual([20, 30]);
});

it('the quickest bot is slower than a person may be', () => {
  const { runs } = RaceTable.running({ settings: { bots: ['hard'] } }).wait(Infinity).record;
  const { stepTimes } = runs.find(({ member }) => member === -1)!;
  const gaps = stepTimes.slice(1).map((time, step) => time - stepTimes[step]!);
  expect(gaps.length).toBeGreaterThan(100);
  expect(Math.min(...gaps)).toBeGreaterThan(STEP_MS);
});

it('a bot hurries once every person has finished', () => {
  const table = RaceTable.running({ settings: { mode: 'classic', bots: ['hard'] } }).wait(6000);
  expect(table.racer(-1).route.length).toBeLessThan(6);
  table.send(0, { type: 'finish' });
  expect(table.wait(5000).state.phase).toBe('over');
});

it('a bot writes a long plan a few gems at a time, so that no turn holds up the server', () => {
  const board = drawn('S' + '*'.repeat(14), ...range(14).map(() => '*'.repeat(15)));
  const table = RaceTable.running({ board, settings: { mode: 'plan', moves: 200, bots: ['hard'] } }, 0);
  table.wait(Infinity);
  const lengths = table.events.flatMap((event) => (event.type === 'planned' ? event.text.length : []));
  expect(lengths[0]).toBeLessThan(10);
  expect(table.racer(-1).route).toHaveLength(200);
});
