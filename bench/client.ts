import { Command, Option } from 'commander';
import { measureFirstVisit, POOR_LINE } from './client/first-visit';
import { measureFrames } from './client/frames';
import { measurePaints } from './client/paints';
import { LAG_MS, Rig, SLOWDOWN } from './client/rig';
import { measureScripts } from './client/scripts';
import { HARDWARE, printTable } from './figures';

const SLOWED = `with the CPU slowed ${SLOWDOWN}× and ${LAG_MS} ms of lag`;
const PARTS = {
  scripts: { title: 'Gzipped script on each way in', measure: measureScripts },
  'first-visit': {
    title: `From a class’s link to its hunt, at ${POOR_LINE.kilobitsPerSecond} kbit/s and ${POOR_LINE.roundTripMs} ms`,
    measure: measureFirstVisit,
  },
  paints: { title: `From a key press to its paint, ${SLOWED}`, measure: measurePaints },
  frames: { title: `Frame rate, ${SLOWED}`, measure: measureFrames },
};

const { only, profile } = new Command('npm run bench:client --')
  .description('Measures the built pages in Chromium.')
  .addOption(new Option('--only <parts...>', 'measure only these').choices(Object.keys(PARTS)))
  .option('--profile <folder>', 'save a trace of each timing there, for the browser’s Performance panel')
  .parse()
  .opts<{ only?: string[]; profile?: string }>();

const rig = await Rig.start(profile);
try {
  console.log(`${HARDWARE}, Chromium ${rig.browser.version()}`);
  for (const [name, { title, measure }] of Object.entries(PARTS))
    if (only?.includes(name) ?? true) printTable(title, await measure(rig));
} finally {
  await rig.stop();
}
