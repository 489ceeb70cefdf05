// Measures the built server with real clients, beside Colyseus. docs/running/performance.md gives the method.
import { Argument, program } from 'commander';
import { countUpTo, HARDWARE } from './figures';
import { busy } from './rooms/busy';
import { churn } from './rooms/churn';
import { duel, printRatios } from './rooms/duels';
import { flat } from './rooms/flat';
import { capacity, loading, scaling } from './rooms/growth';
import { games, joining, morning } from './rooms/school';
import type { Options, Scenario } from './rooms/trial';

const RATIOS = { scramble: duel('scramble'), class: duel('class'), quiet: duel('quiet') };
const SCENARIOS: Readonly<Record<string, Scenario>> = {
  ...RATIOS,
  capacity,
  scaling,
  loading,
  churn,
  busy,
  flat,
  joining,
  morning,
  games,
};
/** A pupil's 200 moves last 40 seconds, and warming up takes some. */
const MOST_SECONDS = 25;

program
  .name('npm run bench:rooms --')
  .addArgument(
    new Argument('[scenarios...]', 'what to run, if not everything; "ratios" is the first three').choices([
      ...Object.keys(SCENARIOS),
      'ratios',
    ]),
  )
  .option('--runs <count>', 'how many runs a median is taken over', countUpTo(99), 3)
  .option('--seconds <count>', 'how long each run is measured for', countUpTo(MOST_SECONDS), 8)
  .option('--no-peer', 'run only Gridhall')
  .option('--profile', "write and sum up Gridhall's CPU profile of each window; this slows it", false)
  .option('--json', 'end with a line of JSON')
  .parse();

const options = program.opts<Options & { json?: boolean }>();
const asked = program.args.flatMap((name) => (name === 'ratios' ? Object.keys(RATIOS) : name));
// Exiting, rather than dying, stops the servers and removes their data.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

console.log(HARDWARE);
const results = {};
for (const [name, scenario] of Object.entries(SCENARIOS)) {
  if (asked.length === 0 || asked.includes(name)) Object.assign(results, await scenario(options));
}
printRatios(results);
if (options.json) console.log(JSON.stringify(results));
