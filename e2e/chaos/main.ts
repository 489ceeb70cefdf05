// Real clients play through seeded faults, on SQLite and on three nodes. Then the log is audited.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { pick, shuffled } from '@gridhall/shared/core/random';
import { seededRandom } from '@gridhall/shared/core/seeded';
import { waitUntil } from '../support/wait';
import { audit } from './audit';
import { seatPlayers, type Player } from './players';
import { clusterRig, LONG_OUTAGE, sqliteRig, type Rig } from './rigs';
import { Term } from './term';

/** So that a fault falls anywhere between one commit and the next. */
const LONGEST_CALM_MS = 700;
const AUDITS = 5;

const { values: flags } = parseArgs({
  options: {
    faults: { type: 'string', default: '60' },
    seed: { type: 'string', default: '1' },
    json: { type: 'boolean', default: false },
  },
});
const faultCount = Number(flags.faults);
if (!Number.isInteger(faultCount) || faultCount < 2)
  throw new Error('--faults takes a whole number, from 2.');

const pauses = new Map<string, number[]>();

async function strike(rig: Rig, rigName: string, players: Player[], count: number) {
  const random = seededRandom(`${flags.seed}:${rigName}`);
  const recovery = () => {
    const now = performance.now();
    return waitUntil('everyone is playing again', () => players.every(({ caughtUpTo }) => caughtUpTo > now));
  };
  const longestWait = () => Math.round(Math.max(...players.map((player) => player.takeLongestWait())));
  // Dealt from a deck, so that even a short run meets every kind.
  const deck: string[] = [];
  await recovery();
  for (let number = 1; number <= count; number++) {
    const kinds = Object.keys(rig.faults).filter((kind) => number === 1 || kind !== LONG_OUTAGE);
    if (deck.length === 0) deck.push(...shuffled(kinds, random));
    const fault = deck.pop()!;
    await sleep(random.below(LONGEST_CALM_MS));
    await rig.faults[fault]!({ code: pick(players, random).ticket.code, recovery });
    await recovery();
    const [label, pause] = [`${rigName}, ${fault}`, longestWait()];
    pauses.set(label, [...(pauses.get(label) ?? []), pause]);
    console.error(`${number}/${count} ${label}: paused ${pause} ms`);
  }
}

async function settleAndAudit(rig: Rig, players: Player[]) {
  for (const player of players) player.stop();
  // A race's gems come and go by themselves until it is ended.
  for (const { session } of players)
    if (session.view!.table.activity !== 'build') session.play({ type: 'end' });
  await waitUntil('everything is saved', () => players.every(({ session }) => session.status === 'saved'));
  for (let attempt = 1; ; attempt++) {
    const findings = await audit(players, rig.databaseFlags);
    // A worker's last result may come between the reading of the log and the comparing.
    if (findings.astray === 0 || attempt === AUDITS) return findings;
  }
}

async function run(rigName: string, startRig: () => Promise<Rig>, count: number) {
  const rig = await startRig();
  const players: Player[] = [];
  let term: Term | undefined;
  const stop = () => void rig.dispose().finally(() => process.exit(1));
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    players.push(...(await seatPlayers(rig.url, flags.seed)));
    term = await Term.begin(rig.url, seededRandom(`${flags.seed}:term`));
    await strike(rig, rigName, players, count);
    const marks = await term.audit();
    return { ...(await settleAndAudit(rig, players)), ...marks };
  } catch (error) {
    for (const { log } of rig.nodes) console.error(log.slice(-2000));
    throw error;
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
    term?.stop();
    for (const player of players) player.stop();
    for (const { session } of players) session.close();
    await rig.dispose();
  }
}

const onSqlite = Math.round(faultCount * 0.4);
const findings = {
  SQLite: await run('SQLite', sqliteRig, onSqlite),
  'Three nodes': await run('Three nodes', clusterRig, faultCount - onSqlite),
};

const rows = [...pauses].sort().map(([label, times]) => {
  times.sort((one, other) => one - other);
  return [
    label,
    { faults: times.length, medianPauseMs: times[times.length >> 1], worstPauseMs: times.at(-1) },
  ];
});
console.table(Object.fromEntries(rows));
console.table(findings);

const total = (key: keyof typeof findings.SQLite) => findings.SQLite[key] + findings['Three nodes'][key];
const unforced = [...pauses].flatMap(([label, times]) => (label.endsWith(LONG_OUTAGE) ? [] : times));
const summary = {
  faults: faultCount,
  acknowledged: total('acknowledged'),
  lost: total('absent') + total('refusalUnheard') + total('refusalUntrue'),
  duplicated: total('duplicated'),
  marks: total('marks'),
  marksAstray: total('marksLost') + total('marksWrong'),
  worstPauseMs: Math.max(...unforced),
};
if (flags.json) console.log(JSON.stringify(summary));
if (summary.lost + summary.duplicated + summary.marksAstray + total('astray') > 0) process.exitCode = 1;
