import { setTimeout as sleep } from 'node:timers/promises';
import { isShowing, until } from '../../client/src/headless';
import { post } from '../../client/src/headless/http';
import { seededRandom } from '../../shared/src/core/seeded';
import { arrange } from '../../shared/src/wordsearch/arrange/arrange';
import { mendFiller } from '../../shared/src/wordsearch/filler';
import { draftWith, square, wordsTotalling } from '../../shared/src/wordsearch/testing/drafts';
import { printTable, rounded } from '../figures';
import { Crowd } from './crowd';
import { disperse, gather, openGridhallRace, saved } from './gridhall-race';
import { startGridhall } from './server-process';
import { rowOf, scramble, WARM_UP_SECONDS, type Scenario } from './trial';

const ROOMS = 10;
const COPIES = 30;

/** Races, first undisturbed, then while one person packs puzzles without a pause and another prints. */
export const busy: Scenario = async ({ seconds }) => {
  const server = await startGridhall();
  const chores = [await packing(server.url), printing(server.url)];
  const crowd = await Crowd.start(server, openGridhallRace, scramble(ROOMS));
  await sleep(WARM_UP_SECONDS * 1000);
  const calmWindow = await crowd.measure(seconds);

  let isOver = false;
  const working = chores.map(async (chore) => {
    let done = 0;
    for (; !isOver; done++) await chore.run();
    chore.end?.();
    return done;
  });
  const busyWindow = await crowd.measure(seconds);
  isOver = true;
  const [Packed = 0, Printed = 0] = await Promise.all(working);
  await crowd.finish();
  await server.stop();

  const [calm, disturbed] = [crowd.figures(calmWindow), crowd.figures(busyWindow)];
  printTable(`${ROOMS} rooms of 8 in Scramble, while puzzles are packed and sets of ${COPIES} are printed`, [
    { Packed: 0, Printed: 0, ...rowOf(calm) },
    { Packed, Printed, ...rowOf(disturbed) },
  ]);
  return { calmP99Ms: rounded(calm.p99Ms), busyP99Ms: rounded(disturbed.p99Ms) };
};

interface Chore {
  run(): Promise<void>;
  end?(): void;
}

/** The list can't fit, so each search runs to its limit. */
async function packing(url: string): Promise<Chore> {
  const crowded = draftWith(wordsTotalling(330, 'crowded'), square(15));
  const draft = { ...crowded, filler: mendFiller(crowded, seededRandom('crowded')) };
  const gathering = await gather(url, 'build', { draft }, 0);
  const { host } = gathering;
  host.on({
    refused({ code }) {
      throw new Error(`Packing was refused: ${code}`);
    },
  });
  return {
    async run() {
      host.play({ type: 'arrange', size: draft.size });
      await saved(host);
      await until(host, ({ view }) => view && isShowing(view, 'build') && view.table.view.arranger === null);
    },
    end: () => disperse(gathering),
  };
}

function printing(url: string): Chore {
  const made = arrange(draftWith(wordsTotalling(130, 'printed'), square(15)), { seed: '', sizing: 'fixed' });
  if (!made.ok) throw new Error(made.refusal.code);
  const order = { draft: made.value.draft, copies: COPIES };
  return {
    async run() {
      const pdf = await post(new URL('/api/pdf', url), order, (response) => response.arrayBuffer());
      if (!pdf.ok) throw new Error(`Printing was refused: ${pdf.refusal.code}`);
    },
  };
}
