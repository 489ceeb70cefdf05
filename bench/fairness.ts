// Plays seeded rounds by the real rules, with no server, and prints how fair they were.
// Usage: npm run bench:fairness -- [ROUNDS] [seats|strengths|fog|lag]
import type { Sight } from '../shared/src/activities/activity';
import { bot } from '../shared/src/activities/race/bots/bot';
import { pause } from '../shared/src/activities/race/bots/pace';
import type { RaceCommand } from '../shared/src/activities/race/commands';
import { modeOf, MODES } from '../shared/src/activities/race/modes/mode-of';
import { NOTICE_MS, PHOTO_FINISH_MS } from '../shared/src/activities/race/modes/scramble/pace';
import type { ScrambleTypes } from '../shared/src/activities/race/modes/scramble/types';
import { predictRace } from '../shared/src/activities/race/predict';
import { botId, LEVELS, type Level, type RaceSettings } from '../shared/src/activities/race/settings';
import { RaceTable } from '../shared/src/activities/race/testing/table';
import type { RaceTypes, RoundRecord } from '../shared/src/activities/race/types';
import { range } from '../shared/src/core/lists';
import { blindWalk } from '../shared/src/traps/fog';

const LAG_MS = 150;
const TICK_MS = 25;
/** With many rounds, chance alone leaves a share this many standard errors from fair very rarely. */
const MOST_ERRORS = 3.3;
const MOST_TIES = 0.15;

const [, , roundsText = '1000', only] = process.argv;
const rounds = Number(roundsText);
const percent = (count: number, of = rounds): string => `${((100 * count) / of).toFixed(1)}%`;

function report(line: string, isMet: boolean): void {
  console.log(`${isMet ? 'ok  ' : 'FAIL'} ${line}`);
  if (!isMet) process.exitCode = 1;
}

function botRounds(settings: Partial<RaceSettings>): RoundRecord[] {
  return range(rounds).map(
    (round) => RaceTable.running({ settings }, 0, `round ${round}`).wait(Infinity).record,
  );
}

function outrightWins(records: readonly RoundRecord[], member: number): number {
  return records.filter(({ standings: [first, second] }) => first?.member === member && second?.place !== 1)
    .length;
}

function seats(): void {
  for (const players of [2, 3, 4, 8]) {
    const records = botRounds({ mode: 'scramble', bots: Array<Level>(players).fill('medium') });
    const wins = range(players).map((seat) => outrightWins(records, botId(seat)));
    const decided = wins.reduce((sum, count) => sum + count);
    const error = Math.sqrt(decided * (1 / players) * (1 - 1 / players));
    report(
      `Scramble, ${players} equal bots: wins by seat ${wins.map((count) => percent(count)).join(' ')}; ties ${percent(rounds - decided)}`,
      wins.every((count) => Math.abs(count - decided / players) < MOST_ERRORS * error) &&
        rounds - decided < MOST_TIES * rounds,
    );
  }
}

function strengths(): void {
  for (const mode of MODES) {
    const records = botRounds({ mode, bots: LEVELS });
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
function remoteBot(table: RaceTable, member: number, level: Level, roundTrip: number): () => void {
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
    const command = bot(sight, level, { now: now + delay, random });
    if (command && delay === 0) table.send(member, command);
    else if (command) sent.push({ at: now + delay, command });
    actsAt += pause(botPace, level, false, random);
  };
}

type Allowances = Pick<ScrambleTypes['state'], 'noticeMs' | 'photoFinishMs'>;

function laggedRound(round: number, allowances: Allowances): RoundRecord {
  const table = RaceTable.running({ settings: { mode: 'scramble' } }, 2, `round ${round}`);
  table.state = { ...table.state, modeState: { ...(table.state.modeState as object), ...allowances } };
  const bots = [remoteBot(table, 0, 'medium', 0), remoteBot(table, 1, 'medium', LAG_MS)];
  while (table.wait(TICK_MS).state.phase === 'racing') for (const act of bots) act();
  return table.record;
}

function lag(): void {
  const rules: Record<string, Allowances> = {
    'no allowance': { noticeMs: 0, photoFinishMs: 0 },
    'photo finish only': { noticeMs: 0, photoFinishMs: PHOTO_FINISH_MS },
    'photo finish and announced items': { noticeMs: NOTICE_MS, photoFinishMs: PHOTO_FINISH_MS },
  };
  for (const [name, allowances] of Object.entries(rules)) {
    const records = range(rounds).map((round) => laggedRound(round, allowances));
    const [prompt, late] = [outrightWins(records, 0), outrightWins(records, 1)];
    const shares = `${percent(late, late + prompt)} against ${percent(prompt, late + prompt)}`;
    console.log(`     ${LAG_MS} ms of lag, ${name}: ${shares} of decided rounds`);
  }
}

console.log(`${rounds} rounds for each line`);
for (const [name, measure] of Object.entries({ seats, strengths, fog, lag }))
  if (!only || only === name) measure();
