import { Command } from 'commander';
import { Device } from '../e2e/support/desk';
import { TestServer } from '../e2e/support/server';
import { fillDesk, type Size } from './desk/fill';
import { countUpTo, HARDWARE, median, printTable } from './figures';

const TARGET_MS = 200;
const SIZES: Readonly<Record<string, Size>> = {
  'A teacher’s year': { classes: 10, pupils: 30, sittings: 40 },
  'Ten times the classes': { classes: 100, pupils: 30, sittings: 40 },
  'Ten times the sittings': { classes: 10, pupils: 30, sittings: 400 },
  'Ten times the pupils': { classes: 10, pupils: 300, sittings: 40 },
};

const { runs } = new Command('bench:desk')
  .description('How long a gradebook takes to open, on a desk in full use and on ten times that.')
  .option('--runs <number>', 'how often to open it', countUpTo(100), 9)
  .parse()
  .opts<{ runs: number }>();

async function measure(size: Size): Promise<Record<string, number>> {
  const server = await new TestServer('--metrics').start();
  try {
    const teacher = new Device(server);
    const classId = await fillDesk(server, teacher, size);
    const times: number[] = [];
    let marks = 0;
    while (times.length < runs) {
      const start = performance.now();
      await teacher.ask('desk/open');
      const { pupils } = (await teacher.ask('desk/open-class', { classId })) as {
        pupils: { grades: { percent: number | null }[] }[];
      };
      times.push(performance.now() - start);
      marks = pupils.flatMap(({ grades }) => grades).filter(({ percent }) => percent !== null).length;
    }
    const metrics = await (await fetch(`${server.url}metrics`)).text();
    return {
      Classes: size.classes,
      Pupils: size.classes * size.pupils,
      Sittings: size.classes * size.sittings,
      'Marks shown': marks,
      'First, ms': times[0] ?? NaN,
      'Median, ms': median(times),
      'µs a mark': (1000 * median(times)) / marks,
      'Rooms loaded': Number(/^gridhall_rooms (\d+)/m.exec(metrics)?.[1]),
    };
  } finally {
    await server.dispose();
  }
}

const rows = [];
for (const [name, size] of Object.entries(SIZES)) rows.push({ Desk: name, ...(await measure(size)) });
console.log(`${HARDWARE}. The first row’s target is ${TARGET_MS} ms.`);
printTable('Opening the desk and one gradebook', rows);
