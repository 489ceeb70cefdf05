// Plays seeded rounds by the real rules, with no server, and prints how fair they were.
// Usage: npm run bench:fairness -- [ROUNDS] [seats|strengths|fog|tricks|lag|lag-tricks]
import type { Sight } from '../shared/src/activities/activity';
import { bot, hasteAfter } from '../shared/src/activities/race/bots/bot';
import { pause } from '../shared/src/activities/race/bots/pace';
import type { RaceCommand } from '../shared/src/activities/race/commands';
import { revealOf } from '../shared/src/activities/race/modes/ambush/reveal';
import { modeOf, MODES } from '../shared/src/activities/race/modes/mode-of';
import { NOTICE_MS, PHOTO_FINISH_MS } from '../shared/src/activities/race/modes/scramble/pace';
import { BY_THE_CLOCK } from '../shared/src/activities/race/modes/scramble/replay';
import type { ScrambleTypes } from '../shared/src/activities/race/modes/scramble/types';
import { predictRace } from '../shared/src/activities/race/predict';
import { botId, LEVELS, type Level } from '../shared/src/activities/bots';
import type { RaceSettings } from '../shared/src/activities/race/settings';
import { RaceTable } from '../shared/src/activities/race/testing/table';
import type { RaceTypes, RoundRecord } from '../shared/src/activities/race/types';
import { range } from '../shared/src/core/lists';
import { blindWalk } from '../shared/src/traps/fog';

const LAG_MS = 150;
const TICK_MS = 25;
/** With many rounds, chance alone leaves a share this many standard errors from fair very rarely. */
const MOST_ERRORS = 3.3;
/** A plain Scramble has no way to part equal scores. */
const MOST_TIES = { plain: 0.15, parted: 0.05 };
const LEAST_COMEBACKS = 0.1;
const LEAST_LAGGED_WINS = 0.475;
const LAGGED_ROUNDS = 4000;
const TRICKS = { mode: 'scramble', tricks: true } as const;

const [, , roundsText = '1000', only] = process.argv;
const rounds = Number(roundsText);
const percent = (count: number, of = rounds): string => `${((100 * count) / of).toFixed(1)}%`;

function report(line: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok  ' : 'FAIL'} ${line}`);
  if (!isMet) process.exitCode = 1;
}

/** The last round of each series, with the series' totals as its standings. */
function botRounds(settings: Partial<RaceSettings>): RoundRecord[] {
  return range(rounds).map((round) => {
    const table = RaceTable.running({ settings }, 0, `round ${round}`).wait(Infinity);
    for (let played = 1; played < table.state.settings.rounds; played++) {
      table.start({ begin: true });
      table.go().wait(Infinity);
    }
    return { ...table.record, standings: table.record.totals };
  });
}

function outrightWins(records: readonly RoundRecord[], member: number): number {
  return records.filter(({ standings: [first, second] }) => first?.member === member && second?.place !== 1)
    .length;
}

function seats(): void {
  const games = [
    ['Scramble', { mode: 'scramble' }, MOST_TIES.plain],
    ['Scramble with tricks', TRICKS, MOST_TIES.parted],
    ['Ambush', { mode: 'ambush' }, MOST_TIES.parted],
  ] as const;
  for (const [name, settings, mostTies] of games) {
    for (const players of [2, 3, 4, 8]) {
      const records = botRounds({ ...settings, bots: Array<Level>(players).fill('medium') });
      const wins = range(players).map((seat) => outrightWins(records, botId(seat)));
      const decided = wins.reduce((sum, count) => sum + count);
      const error = Math.sqrt(decided * (1 / players) * (1 - 1 / players));
      const springs = records.map((record) => (name === 'Ambush' ? revealOf(record).springs.length : 0));
      const sprung = springs.reduce((sum, count) => sum + count) / rounds / players;
      const traps =
        sprung > 0
          ? `; ${sprung.toFixed(1)} traps sprung each a round, none in ${percent(springs.filter((count) => count === 0).length)}`
          : '';
      report(
        `${name}, ${players} equal bots: wins by seat ${wins.map((count) => percent(count)).join(' ')}; ties ${percent(rounds - decided)}${traps}`,
        wins.every((count) => Math.abs(count - decided / players) < MOST_ERRORS * error) &&
          rounds - decided < mostTies * rounds,
      );
    }
  }
}

function strengths(): void {
  for (const settings of [...MODES.map((mode) => ({ mode })), TRICKS]) {
    const mode = settings === TRICKS ? 'scramble with tricks' : settings.mode;
    const records = botRounds({ ...settings, bots: LEVELS });
    const standing = ({ standings }: RoundRecord, level: number) =>
      standings.find(({ member }) => member === botId(level));
    const ahead = (one: number, other: number): number =>
      records.filter((record) => (standing(record, one)?.place ?? 0) < (standing(record, other)?.place ?? 0))
        .length;
    const mean = (level: number): string =>
      (records.reduce((sum, record) => sum + (standing(record, level)?.score ?? 0), 0) / rounds).toFixed(0);
    const duel = (strong: number): string =>
      `${LEVELS[strong]} beats ${LEVELS[strong - 1]} ${percent(ahead(strong, strong - 1))}, loses ${percent(ahead(strong - 1, strong))}`;
    report(
      `${mode}: mean scores ${range(LEVELS.length).map(mean).join(' / ')}; ${duel(1)}; ${duel(2)}`,
      ahead(1, 0) > ahead(0, 1) && ahead(2, 1) > ahead(1, 2),
    );
  }
}

function fog(): void {
  const leads = botRounds({ mode: 'fog', bots: ['hard'] }).map(
    ({ course: { board, start, budget }, standings: [careful] }) =>
      (careful?.score ?? 0) - blindWalk(board, start, budget ?? 0).score,
  );
  const ahead = leads.filter((lead) => lead > 0).length;
  const mean = leads.reduce((sum, lead) => sum + lead) / rounds;
  report(
    `Fog: deducing beats walking blindly in ${percent(ahead)}, by ${mean.toFixed(0)} on average`,
    ahead > rounds / 2,
  );
}

/** A bot at the far end of a line: it sees late, predicts its own steps, knows its lag, and is heard late. */
function remoteBot(
  table: RaceTable,
  member: number,
  level: Level,
  roundTrip: number,
  usesTricks = true,
): () => void {
  const { botPace } = modeOf(table.state.settings);
  const delay = roundTrip / 2;
  const sights: { at: number; sight: Sight<RaceTypes> }[] = [];
  let sent: { at: number; command: RaceCommand }[] = [];
  let actsAt = table.now + delay + pause(botPace, level, false, table.random);
  let heard = 0;
  return () => {
    const { now, random } = table;
    for (const { at, command } of sent) if (at > heard && at <= now) table.send(member, command);
    heard = now;
    if (now + delay + TICK_MS > actsAt) sights.push({ at: now, sight: table.sight(member) });
    const seen = sights.findLast(({ at }) => at <= now - delay);
    if (now < actsAt || !seen) return;
    sent = sent.filter(({ at }) => at > seen.at);
    const sight = sent.reduce((sight, { command }) => predictRace(sight, command, member), seen.sight);
    const { tricks: _unseen, ...plain } = sight.table;
    const own = sight.seat.own && { ...sight.seat.own, trapsHeld: 0 };
    const command = bot(usesTricks ? sight : { table: plain, seat: { ...sight.seat, own } }, level, {
      now: now + delay,
      random,
    });
    if (command && delay === 0) table.send(member, command);
    else if (command) sent.push({ at: now + delay, command });
    actsAt += pause(botPace, level, false, random) * hasteAfter(sight, command, now + delay);
  };
}

type Allowances = Pick<ScrambleTypes['state'], 'noticeMs' | 'photoFinishMs'>;

function playedOut(table: RaceTable, bots: readonly (() => void)[]): RoundRecord {
  while (table.wait(TICK_MS).state.phase === 'racing') for (const act of bots) act();
  return table.record;
}

function laggedRound(round: number, settings: Partial<RaceSettings>, allowances?: Allowances): RoundRecord {
  const table = RaceTable.running({ settings }, 2, `round ${round}`);
  table.state = { ...table.state, modeState: { ...(table.state.modeState as object), ...allowances } };
  return playedOut(table, [remoteBot(table, 0, 'medium', 0), remoteBot(table, 1, 'medium', LAG_MS)]);
}

function tricks(): void {
  const duels = range(rounds).map((round) => {
    const table = RaceTable.running({ settings: TRICKS }, 2, `round ${round}`);
    return playedOut(table, [remoteBot(table, 0, 'medium', 0), remoteBot(table, 1, 'medium', 0, false)]);
  });
  const [tricky, plain] = [outrightWins(duels, 0), outrightWins(duels, 1)];
  report(
    `A bot that uses tricks wins ${percent(tricky)}, and one that doesn't ${percent(plain)}`,
    tricky > plain,
  );

  const comebacks = botRounds({ ...TRICKS, bots: Array<Level>(4).fill('medium') }).flatMap((record) => {
    const half = BY_THE_CLOCK.lengthOf(record) / 2;
    const [last, next] = record.runs
      .map((run) => ({ member: run.member, score: BY_THE_CLOCK.snapshotOf(record, run, half).score }))
      .sort((one, other) => one.score - other.score);
    return last && next && last.score < next.score ? [outrightWins([record], last.member)] : [];
  });
  const won = comebacks.reduce((sum, count) => sum + count, 0);
  report(
    `Of four, whoever is alone in last place at half time wins ${percent(won, comebacks.length)}`,
    won >= LEAST_COMEBACKS * comebacks.length,
  );
}

function lag(): void {
  const rules: Record<string, Allowances> = {
    'no allowance': { noticeMs: 0, photoFinishMs: 0 },
    'photo finish only': { noticeMs: 0, photoFinishMs: PHOTO_FINISH_MS },
    'photo finish and announced items': { noticeMs: NOTICE_MS, photoFinishMs: PHOTO_FINISH_MS },
  };
  for (const [name, allowances] of Object.entries(rules)) {
    const records = range(rounds).map((round) => laggedRound(round, { mode: 'scramble' }, allowances));
    const [prompt, late] = [outrightWins(records, 0), outrightWins(records, 1)];
    const shares = `${percent(late, late + prompt)} against ${percent(prompt, late + prompt)}`;
    console.log(`     ${LAG_MS} ms of lag, ${name}: ${shares} of decided rounds`);
  }
}

function laggedTricks(): void {
  let [late, decided] = [0, 0];
  for (let round = 0; decided < (LAGGED_ROUNDS * rounds) / 1000; round++) {
    const record = [laggedRound(round, TRICKS)];
    late += outrightWins(record, 1);
    decided += outrightWins(record, 0) + outrightWins(record, 1);
  }
  report(
    `${LAG_MS} ms of lag, with tricks: ${percent(late, decided)} of ${decided} decided rounds`,
    late >= LEAST_LAGGED_WINS * decided,
  );
}

console.log(`${rounds} rounds for each line`);
for (const [name, measure] of Object.entries({
  seats,
  strengths,
  fog,
  tricks,
  lag,
  'lag-tricks': laggedTricks,
}))
  if (!only || only === name) measure();
