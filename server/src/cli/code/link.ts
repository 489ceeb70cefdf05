import { setTimeout as sleep } from 'node:timers/promises';
import type { CodeCommand } from '@gridhall/shared/activities/code/commands';
import { fileTextName } from '@gridhall/shared/activities/code/texts';
import type { ProgramView } from '@gridhall/shared/activities/code/types';
import type { Refusal } from '@gridhall/shared/core/result';
import { readProgramLink } from '@gridhall/shared/protocol/program-link';
import { MAX_TEXT_LENGTH } from '@gridhall/shared/room/texts';
import type { Verdict } from '@gridhall/shared/tasks/judge';
import type { TaskId } from '@gridhall/shared/tasks/tracks';
import { openInput } from '../input';
import { counted } from '../phrases';
import { UsageError } from '../usage-error';
import type { CodeOptions } from './command';

/** Cases, and whoever judges their output: this command, or a server. */
export interface Dealt {
  readonly input: string;
  /** Null for a server's cases. */
  readonly seed: string | null;
  judge(output: string): Verdict | Promise<Verdict>;
}

const PATIENCE_MS = 15_000;
const POLL_MS = 250;
const MOST_POLLS = 120;
const MOST_RETRIES = 20;

const NOT_OPEN = 'no tasks are open for you just now; look at your page';
const REFUSALS: Readonly<Record<string, string>> = {
  'unknown-link': 'that link no longer works; copy it again from your page',
  'not-playing': NOT_OPEN,
  'round-over': NOT_OPEN,
  paused: 'the class is paused; try again when it goes on',
  'homework-closed': 'this homework has closed',
  'task-not-set': "that task isn't in this round; your page lists those that are",
  'attempt-spent': 'those cases were handed in from somewhere else meanwhile; run this again',
  'no-contest': "this round isn't a contest, so leave --contest out",
  'entry-miscounted':
    'an entry needs exactly one line for each board, with - for no moves; yours is not spent',
  'too-many-requests': 'that is too many checks at once; wait a moment',
  'entered-already': 'you have made your one entry in this contest',
  'boards-not-ready': "the contest's boards are still being made; try again in a moment",
};

export async function dealByLink(
  text: string,
  task: TaskId,
  { source, contest }: CodeOptions,
): Promise<Dealt> {
  const link = readProgramLink(text);
  if (!link) throw new UsageError("that isn't a whole link; copy it from the task's page, in quotes");
  const { base, roomId, token } = link;

  async function ask(
    body: { command?: CodeCommand; text?: object },
    retries = MOST_RETRIES,
  ): Promise<ProgramView> {
    const reply = await post(`${base}api/live/program?id=${roomId}`, { token, ...body });
    if (!('refusal' in reply)) return reply;
    const { code } = reply.refusal;
    if (code === 'room-moving' && retries > 0) return sleep(POLL_MS).then(() => ask(body, retries - 1));
    // An earlier try may have landed just as the room moved.
    if (code === 'attempt-spent' && retries < MOST_RETRIES) return ask({});
    throw new UsageError(REFUSALS[code] ?? `the server refused that (${code})`);
  }

  const isEntry = Boolean(contest);
  const kept =
    source === undefined ? {} : { text: { name: fileTextName(task), text: await readSource(source) } };
  let view = await ask({ command: { type: 'deal', task, isEntry }, ...kept });
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const attempt = view.open.find((one) => one.task === task && one.isEntry === isEntry);
    if (!attempt) break;
    const { number, input } = attempt;
    if (input !== null) {
      const judge = async (output: string): Promise<Verdict> => {
        const { last } = await ask({ command: { type: 'hand-in', attempt: number, output } });
        if (last?.number !== number) throw new UsageError('it was handed in; your page has the verdict');
        return last.verdict;
      };
      return { input, seed: null, judge };
    }
    await sleep(POLL_MS);
    view = await ask({});
  }
  throw new UsageError("the server couldn't make the cases just now; try again");
}

async function readSource(path: string): Promise<string> {
  const { text } = await openInput(path);
  if (text.length <= MAX_TEXT_LENGTH) return text;
  throw new UsageError(`${path}: the limit for --source is ${counted(MAX_TEXT_LENGTH, 'character')}`);
}

async function post(url: string, body: object): Promise<ProgramView | { refusal: Refusal }> {
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return (await response.json()) as ProgramView;
  } catch {
    throw new UsageError(`no Gridhall server answered at ${url.split('/api/')[0]}; check your connection`);
  }
}
