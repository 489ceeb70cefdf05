import { Command } from 'commander';
import { countUpTo, HARDWARE, printTable } from './figures';
import { checking } from './workers/checking';
import { oversizeFiles } from './workers/oversize';
import { sharing } from './workers/sharing';
import type { Plan } from './workers/trials';

const plan = new Command('bench:workers')
  .description('How long one room waits for another’s jobs, and what an oversize file costs. Needs Linux.')
  .option('--runs <number>', 'how often to try each case, on a new server', countUpTo(20), 3)
  .option('--program <file>', 'another build of gridhall.js to measure')
  .parse()
  .opts<Plan>();

console.log(`${HARDWARE}. Each figure is the worst of ${plan.runs}.`);
printTable('Sharing the workers', await sharing(plan));
printTable('Another room’s commands, while 120 students check at once', await checking(plan));
printTable('Oversize files', await oversizeFiles(plan));
