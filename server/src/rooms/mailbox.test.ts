import { expect, it } from 'vitest';
import { Mailbox } from './mailbox';

function setUp() {
  const time = { now: 0, worked: 0 };
  const mailbox = new Mailbox({ now: () => time.now, stopwatch: () => time.worked });
  const opened: string[] = [];
  const senderOf = () => {
    const sender = { charged: 0, charge: (milliseconds: number) => void (sender.charged += milliseconds) };
    return sender;
  };
  const post = (sender: any, name: string, cost = 0) =>
    mailbox.post(sender, (at) => void (opened.push(`${name}@${at}`), (time.worked += cost)));
  return { time, mailbox, opened, senderOf, post };
}

it('keeps each sender’s order, and lets others past a long backlog', () => {
  const { time, mailbox, opened, senderOf, post } = setUp();
  const [busy, quiet] = [senderOf(), senderOf()];
  for (const name of 'abcd') post(busy, name, 3);
  time.now = 10;
  post(quiet, 'quiet');
  post(busy, 'e');
  time.now = 40;
  mailbox.drain();
  expect([opened.splice(0), mailbox.isEmpty]).toEqual([['a@0', 'b@0', 'quiet@10'], false]);
  mailbox.drain();
  mailbox.drain();
  expect([opened, busy.charged, mailbox.isEmpty]).toEqual([['c@40', 'd@40', 'e@40'], 12, true]);
});

it('steps aside when a crowd has taken the room’s time, and keeps their order and their times', () => {
  const { time, mailbox, opened, senderOf, post } = setUp();
  for (let sender = 0; sender < 10; sender++) post(senderOf(), `${sender}`, 1);
  time.now = 40;
  expect([mailbox.drain(), opened.splice(0).length]).toEqual([false, 8]);
  expect([mailbox.drain(), opened]).toEqual([true, ['8@0', '9@0']]);
});

it('makes nobody else late for one sender’s backlog', () => {
  const { time, mailbox, opened, senderOf, post } = setUp();
  const busy = senderOf();
  post(busy, 'a', 6);
  post(busy, 'b');
  for (let sender = 0; sender < 4; sender++) post(senderOf(), `${sender}`, 2);
  post(busy, 'c');
  time.now = 40;
  mailbox.drain();
  mailbox.drain();
  expect(opened.slice(-3)).toEqual(['3@0', 'b@40', 'c@40']);
});

it('opens a letter that another one posts in the same tick, after those that were waiting', () => {
  const { mailbox, opened, post } = setUp();
  mailbox.post(null, () => post(null, 'later'));
  post(null, 'waiting', 100);
  mailbox.drain();
  expect(opened).toEqual(['waiting@0', 'later@0']);
});
