import { describe, expect, it } from 'vitest';
import type { RaceSettings } from '../../settings';
import { drawn } from '../../testing/boards';
import { RaceTable } from '../../testing/table';

const starter = (settings: Partial<RaceSettings> = {}) =>
  ({ settings: { mode: 'classic', board: 'starter', ...settings } }) as const;
const FINISH = { type: 'finish' } as const;

describe('Classic', () => {
  it('plays the worked example', () => {
    const table = RaceTable.running(starter());
    table.walk(0, 'D');
    expect(table.racer(0).score).toBe(0);
    table.walk(0, 'RD');
    expect(table.racer(0)).toMatchObject({ at: 2 * 5 + 1, score: 10, route: 'DRD' });
  });

  it('gives an item once, to each on their own copy, and takes 10 for a trap every time', () => {
    const table = RaceTable.running(starter(), 2);
    table.walk(0, 'DRLR');
    table.walk(1, 'DRDRLRLR');
    expect(table.state.racers.map(({ score }) => score)).toEqual([10, -20]);
  });

  it('refuses a step that is early, off the board, into a wall or from elsewhere, at no cost', () => {
    const table = new RaceTable({
      board: drawn('S#*', '...', '...'),
      settings: { mode: 'classic' },
      begin: true,
    });
    expect(table.walk(0, 'D')).toBe('too-early');
    table.go();
    expect([table.walk(0, 'U'), table.walk(0, 'R')]).toEqual(['blocked', 'blocked']);
    expect(table.send(0, { type: 'step', from: 3, move: 'D' })).toBe('wrong-cell');
    expect(table.send(0, { type: 'plan', text: 'D', ready: true })).toBe('wrong-mode');
    expect(table.send(5, FINISH)).toBe('not-playing');
    expect(table.racer(0).route).toBe('');
  });

  it('finishes a racer whose moves are spent, or whose items are gone', () => {
    const spent = RaceTable.running(starter(), 2);
    expect(spent.walk(0, 'RLRLRLRLRLR')).toBe('not-playing');
    expect(spent.racer(0).route).toHaveLength(10);
    const cleared = RaceTable.running({ board: drawn('S*.', '...', '...'), settings: { mode: 'classic' } });
    cleared.walk(0, 'R');
    expect(cleared.state.phase).toBe('over');
  });

  it('ranks by score, then fewer moves, and lets equals share a place', () => {
    const table = RaceTable.running(starter(), 5);
    for (const [member, route] of ['', 'DRD', 'DR', 'RD', 'DRDDDRRUR'].entries()) {
      table.walk(member, route);
      table.send(member, FINISH);
    }
    expect(table.record.standings.map(({ member, place }) => [member, place])).toEqual([
      [4, 1],
      [2, 2],
      [3, 2],
      [1, 4],
      [0, 5],
    ]);
  });

  it('finds par, and the move at which each racer let it slip', () => {
    const table = RaceTable.running(starter(), 3).work();
    expect(table.sight(0).table.par).toBe(30);
    table.walk(0, 'DRDDDRRUR');
    table.walk(1, 'DUD');
    table.walk(2, 'DR');
    table.send(0, { type: 'end' });
    expect(table.work().record.review).toMatchObject({ par: { score: 30, moves: 9, proven: true } });
    expect(table.record.review!.slips).toEqual({ 1: 2, 2: 3 });
  });

  it('still reviews a round when the rematch comes first, and carries on if the worker fails', () => {
    const table = RaceTable.running(starter());
    table.send(0, FINISH);
    table.start({ begin: true });
    expect(table.work().record.review?.par?.score).toBe(30);
    table.go().send(0, FINISH);
    table.notify({ type: 'job-failed', id: `review:2:${table.record.endedAt}` });
    expect(table.record.review).toEqual({ par: null, slips: {} });
  });

  it('shows rivals’ routes only once one has finished', () => {
    const table = RaceTable.running(starter(), 2);
    table.walk(1, 'RR');
    expect(table.sight(0).seat.rivalRoutes).toEqual([]);
    table.send(0, FINISH);
    expect(table.sight(0).seat.rivalRoutes).toEqual([{ member: 1, start: 0, route: 'RR' }]);
  });
});

describe('the end of a round', () => {
  it('comes at the time limit, but later for a racer with extra time', () => {
    const table = RaceTable.running(starter({ timeLimit: 20 }), 2);
    table.state = {
      ...table.state,
      racers: table.state.racers.with(1, { ...table.racer(1), extraMs: 5000 }),
    };
    table.wait(20_000);
    expect([table.walk(0, 'D'), table.walk(1, 'D')]).toEqual(['not-playing', undefined]);
    expect(table.wait(4999).state.phase).toBe('racing');
    expect(table.wait(1).state.phase).toBe('over');
  });

  it('waits 30 s for someone who is away, and afresh if they come back', () => {
    const table = RaceTable.running(starter(), 2);
    table.send(0, FINISH);
    table.notify({ type: 'left', member: 1 });
    table.wait(29_000).notify({ type: 'arrived', member: 1 });
    table.wait(60_000).notify({ type: 'left', member: 1 });
    expect(table.wait(29_999).state.phase).toBe('racing');
    expect(table.wait(1).state.phase).toBe('over');
  });

  it('counts the 30 s afresh when the room loads', () => {
    const table = RaceTable.running(starter(), 2);
    table.send(0, FINISH);
    table.notify({ type: 'left', member: 1 });
    table.wait(25_000).notify({ type: 'woke' });
    table.notify({ type: 'arrived', member: 0 });
    expect(table.wait(29_999).state.phase).toBe('racing');
    expect(table.wait(1).state.phase).toBe('over');
  });

  it('never comes because everyone is away, even when a bot has finished', () => {
    const table = RaceTable.running(starter({ bots: ['hard'] }));
    table.notify({ type: 'left', member: 0 });
    table.wait(3_600_000);
    expect([table.racer(-1).isFinished, table.state.phase]).toEqual([true, 'racing']);
  });

  it('comes when the last one racing is removed, and leaves them out', () => {
    const table = RaceTable.running(starter(), 2);
    table.send(0, FINISH);
    table.notify({ type: 'removed', member: 1 });
    expect(table.record.standings.map(({ member }) => member)).toEqual([0]);
  });
});
