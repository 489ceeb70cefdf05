import { range } from '@gridhall/shared/core/lists';
import { pick, type Random } from '@gridhall/shared/core/random';
import { DIRECTIONS } from '@gridhall/shared/grid/direction';
import type { HostView } from '@gridhall/shared/room/class/views/view';
import type { Session } from '@gridhall/shared/sync/session';
import { MOVES } from '@gridhall/shared/traps/board';
import { solveGrid } from '@gridhall/shared/wordsearch/solve';

/** Something that a person might do with what is on their screen, or now and then something broken. */
export function chooseCommand({ view }: Session, random: Random, serial: number): any {
  const { round, activity, view: table } = view!.table as any;
  const play = (command: unknown) => ({ type: 'play', round, command });
  const roll = random.below(100);
  if (roll < 2) return pick([{ type: 'nonsense' }, play({ type: 'add' }), play(null)], random);
  if (roll < 4) return { type: 'set-profile', profile: { name: `name ${serial}` } };
  if (view!.seat.classroom?.kind === 'host')
    return { type: 'teach', command: chooseTeaching(view!.seat.classroom, random) };
  if (activity === 'class') return { type: 'next-homework' };
  const chooseMove = WORD_GAMES[activity];
  if (chooseMove && (view!.seat.classroom || roll >= 8))
    return play(table.course ? chooseMove(table, random, view!.seat.view) : { type: 'begin' });
  if (chooseMove || roll < (activity === 'build' ? 7 : 6)) {
    const settings = pick(
      [
        { mode: 'classic', board: 'starter' },
        { mode: 'scramble', board: 'starter' },
      ],
      random,
    );
    const games = [
      { activity: 'race', setup: { settings, begin: true } },
      {
        activity: 'hunt',
        setup: {
          source: { kind: 'theme', language: 'en' },
          settings: { mode: pick(['together', 'grab', 'own'], random) },
          begin: true,
        },
      },
    ];
    const next = activity === 'build' ? pick(games, random) : { activity: 'build', setup: {} };
    return { type: 'start', after: round, ...next };
  }
  if (activity === 'race') {
    const from = (view!.seat.view as any).own?.at ?? 0;
    return play({ type: 'step', from, move: pick(MOVES, random) });
  }
  const placement = { row: random.below(8), col: random.below(8), direction: pick(DIRECTIONS, random) };
  const onMisfit = pick(['keep', 'keep', 'overwrite', 'refuse'], random);
  const label = range(3 + random.below(3))
    .map(() => pick('aeltñs', random))
    .join('');
  const id = table.draft.words[random.below(table.draft.words.length + 1)]?.id ?? 'none';
  const add = { type: 'add', id: `word${serial}`, label, placement, onMisfit };
  const size = { rows: 8 + random.below(5), cols: 8 + random.below(5) };
  if (roll < 9) return play(pick([{ type: 'arrange' }, { type: 'configure', settings: { size } }], random));
  // prettier-ignore
  return play(pick([
    add, add, { type: 'undo' }, { type: 'redo' }, { type: 'place', id, placement, onMisfit },
    { type: 'change', id, label }, { type: 'remove', ids: [id] },
  ], random));
}

function chooseHunting({ course }: any, random: Random): unknown {
  const word = random.below(course.list.length);
  if (random.below(3) === 0) return { type: 'hint', word, step: pick([1, 2], random) };
  const solved = solveGrid(course, [course.list[word].text]);
  const wrong = { row: 0, col: 0, direction: 'E', length: 2 };
  return {
    type: 'mark',
    line: (solved.ok && random.below(4) > 0 && solved.value.words[0]?.matches[0]) || wrong,
  };
}

function chooseSolving({ course }: any, random: Random): unknown {
  const word = random.below(course.list.length);
  const { cells } = course.list[word];
  const letters = cells.map((cell: number) => ({ cell, letter: pick(['A', 'E', ''], random) }));
  return pick(
    [
      { type: 'write', letters },
      { type: 'check', word },
      { type: 'reveal', word, cell: pick(cells, random) },
    ],
    random,
  );
}

function chooseRunning(_: unknown, random: Random, { run }: any): unknown {
  const { turn = 0, toCopy, choices } = run?.question ?? {};
  if (random.below(3) === 0) return { type: 'step', move: pick(MOVES, random) };
  if (choices) return { type: 'pick', turn, choice: random.below(choices.length) };
  return pick(
    [
      { type: 'ask-choices', turn },
      { type: 'answer', turn, text: toCopy ?? 'no' },
    ],
    random,
  );
}

const WORD_GAMES: Record<string, (table: any, random: Random, seat: any) => unknown> = {
  hunt: chooseHunting,
  crossword: chooseSolving,
  wordrun: chooseRunning,
};

function chooseTeaching({ runs, lesson, tables }: HostView, random: Random): unknown {
  const member = 1 + random.below(3);
  const table = tables[random.below(tables.length + 1)]?.table ?? 0;
  if (random.below(10) === 0)
    return { type: 'next', runs: runs.length, position: random.below(lesson.rounds.length + 1) };
  if (random.below(40) === 0)
    return pick([{ type: 'end' }, { type: 'new-code' }, { type: 'set-homework', until: 2e12 }], random);
  // prettier-ignore
  return pick([
    { type: 'pause', paused: random.below(3) === 0 }, { type: 'add-time', seconds: 5, member: pick([member, null], random) },
    { type: 'visit', table }, { type: 'hold-back', table, heldBack: random.below(2) === 0 },
    { type: 'set-group', member, group: random.below(2) }, { type: 'shuffle', groupSize: 1 + random.below(2) },
  ], random);
}
