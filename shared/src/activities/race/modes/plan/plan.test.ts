import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exampleRoute } from '../route-example';
import { expandRoute } from '../route-text';
import { drawn } from '../../testing/boards';
import { RaceTable } from '../../testing/table';

const plan = (text: string, ready = true) => ({ type: 'plan', text, ready }) as const;

describe('the example of a route', () => {
  it('is accepted on each of 12 default boards, and shows a repeat', () => {
    for (let seed = 0; seed < 12; seed++) {
      const table = RaceTable.running({ settings: { mode: 'plan' }, seed: `${seed}` });
      const { board, start, budget } = table.state.course!;
      const { text } = exampleRoute(board, start, budget!)!;
      expect(text).toMatch(/^2/);
      expect(table.send(0, plan(text, false))).toBeUndefined();
    }
  });

  it.each([
    ['2(RD)', ['S..', 'x..', '..*'], 4],
    ['2R', ['S.*', '###', '...'], 4],
    ['D', ['S..', '*..', '...'], 1],
  ])('is %s on %j with %i moves', (text, rows, budget) =>
    expect(exampleRoute(drawn(...rows), 0, budget)?.text).toBe(text),
  );
});

describe('a written route', () => {
  it.each([
    ['2(RD)U', 'RDRDU'],
    ['r, d 3 l', 'RDLLL'],
    ['2(R2(D))', 'RDDRDD'],
    ['(U)9()', 'U'],
    ['', ''],
  ])('%j is %j', (text, moves) => expect(expandRoute(text, 10)).toEqual({ ok: true, value: moves }));

  it.each([
    ['RD2X', { code: 'route-character', character: 'X', position: 4 }],
    ['R🙂', { code: 'route-character', character: '🙂', position: 2 }],
    ['R(D', { code: 'route-bracket', position: 2 }],
    ['RD)', { code: 'route-bracket', position: 3 }],
    ['R12', { code: 'route-count', position: 2 }],
    ['0R', { code: 'route-count', position: 1 }],
    ['(R2)', { code: 'route-count', position: 3 }],
    ['5(RL)D', { code: 'route-too-long', budget: 10 }],
    ['999999999999(99999999(99999999R))', { code: 'route-too-long', budget: 10 }],
  ])('%j is refused', (text, refusal) => expect(expandRoute(text, 10)).toEqual({ ok: false, refusal }));

  it('is always refused or spelt out within the budget', () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'UDlr()029 '), maxLength: 12 }), (text) => {
        const route = expandRoute(text, 30);
        if (route.ok) expect(route.value).toMatch(/^[UDLR]{0,30}$/);
      }),
    );
  });
});

describe('Plan', () => {
  const running = (timeLimit: number | null = null) =>
    RaceTable.running({ settings: { mode: 'plan', board: 'starter', timeLimit } }, 2);

  it('plays every route on its own copy once all are ready', () => {
    const table = running();
    table.send(0, plan('DR3D2RUR'));
    expect(table.racer(0)).toMatchObject({ isFinished: true, score: 0, route: '' });
    table.send(1, plan('RD'));
    expect(table.record.runs).toMatchObject([
      { route: 'DRDDDRRUR', score: 30 },
      { route: 'RD', score: 10 },
    ]);
  });

  it('refuses a route that leaves the board, and takes no single steps', () => {
    const table = running();
    expect([table.send(0, plan('5R')), table.walk(0, 'R')]).toEqual(['route-blocked', 'wrong-mode']);
    expect(table.racer(0)).toMatchObject({ part: { text: '' }, isFinished: false });
  });

  it('lets a racer think again, and plays a draft when time runs out', () => {
    const table = running(30);
    table.send(0, plan('R'));
    table.send(0, plan('RD', false));
    table.send(1, plan('D'));
    expect(table.state.phase).toBe('racing');
    expect(table.wait(30_000).record.standings[0]).toMatchObject({ member: 0, score: 10 });
  });

  it('stops a route at the last item', () => {
    const table = RaceTable.running({ board: drawn('S*x', '...', '...'), settings: { mode: 'plan' } });
    table.send(0, plan('RRD'));
    expect(table.record.runs).toMatchObject([{ route: 'R', score: 10 }]);
  });
});
