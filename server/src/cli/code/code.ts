import { CATALOGUES } from '@gridhall/shared/generated/tasks';
import { readCases, writeCases } from '@gridhall/shared/tasks/cases';
import { dealCases } from '@gridhall/shared/tasks/deal';
import { judge } from '@gridhall/shared/tasks/judge';
import { starterFor } from '@gridhall/shared/tasks/starters';
import { TASKS } from '@gridhall/shared/tasks/tasks';
import { TASK_IDS, type TaskId } from '@gridhall/shared/tasks/tracks';
import { NOT_PASSED } from '../exit-codes';
import { seedOrRandom } from '../options';
import { quoted } from '../phrases';
import { UsageError } from '../usage-error';
import type { CodeOptions } from './command';
import { dealByLink, type Dealt } from './link';
import { checkAsJson, describeCheck } from './report';
import { runProgram } from './run-program';
import { describeTask, listTasks, tasksAsJson } from './statements';

export async function runCode(
  name: string | undefined,
  program: string[],
  options: CodeOptions,
): Promise<void> {
  const { tasks, starterText } = CATALOGUES.en;
  const { input: printsInput, starter, link, json } = options;
  if (!link && (options.source || options.contest))
    throw new UsageError(`--${options.source ? 'source' : 'contest'} goes with --link`);
  if (name === undefined) {
    if (printsInput || starter || link || options.seed)
      throw new UsageError('name a task; gridhall code lists them');
    return console.log(json ? JSON.stringify(tasksAsJson()) : listTasks());
  }
  const id = taskNamed(name);
  if ((printsInput || starter) && program.length > 0)
    throw new UsageError(
      `--${starter ? 'starter' : 'input'} runs no program, so leave ${quoted(program.join(' '))} out`,
    );
  if (starter)
    return void process.stdout.write(starterFor(TASKS[id], starter, { ...starterText, ...tasks[id] }));
  if (!printsInput && program.length === 0) {
    if (link || json || options.seed)
      throw new UsageError(`name a program to run, as in: gridhall code ${id} -- ./a.out`);
    return console.log(describeTask(id));
  }

  const dealt = link ? await dealByLink(link, id, options) : dealHere(id, seedOrRandom(options.seed));
  if (printsInput) return void process.stdout.write(dealt.input);
  const run = await runProgram(program, dealt.input, options.seconds);
  // Only a program that ran to its end is judged, so a crash spends no attempt.
  const verdict = run.fault ? null : await dealt.judge(run.output);
  const check = {
    id,
    cases: readCases(dealt.input, TASKS[id].args.length),
    seed: dealt.seed,
    isEntry: Boolean(options.contest),
    run,
    verdict,
  };
  console.log(json ? JSON.stringify(checkAsJson(check)) : describeCheck(check));
  if (!verdict?.isPassed) process.exitCode = NOT_PASSED;
}

function taskNamed(name: string): TaskId {
  const id = TASK_IDS.find((one) => one === name.toLowerCase());
  if (!id) throw new UsageError(`there is no task ${quoted(name)}; use one of ${TASK_IDS.join(', ')}`);
  return id;
}

function dealHere(id: TaskId, seed: string): Dealt {
  const cases = dealCases(TASKS[id], seed);
  return { input: writeCases(cases), seed, judge: (output) => judge(TASKS[id], cases, output) };
}
