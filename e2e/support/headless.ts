import { onTestFinished } from 'vitest';
import { createRoom, joinRoom, until } from '../../client/src/headless';

/** Joins, waits for the first view, and leaves when the test ends. */
export async function seat(ticket: Parameters<typeof joinRoom>[0], options?: Parameters<typeof joinRoom>[1]) {
  const session = joinRoom(ticket, options);
  onTestFinished(() => session.close());
  await until(session, ({ view }) => view);
  return session;
}

export async function hostRoom(server: { url: string }, activity: any, setup: any) {
  const made = await createRoom(server.url, activity, setup);
  if (!made.ok) throw new Error(JSON.stringify(made.refusal));
  return { ticket: made.value, host: await seat(made.value) };
}

/** A builder's command for a word that waits to be placed. */
export const add = (label: string): any => ({
  type: 'add',
  id: label,
  label,
  placement: null,
  onMisfit: 'keep',
});

/** The words of the draft in a view. */
export const labels = (view: any): string[] => view.table.view.draft.words.map((word: any) => word.label);
