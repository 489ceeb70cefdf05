import { expect } from 'vitest';
import { READY_HUNT, READY_RACE } from '../class/lessons/ready-lessons';
import { reportOf } from '../class/results/report';
import { tableOf } from '../state';
import { RoomDriver } from './room-driver';

export const HOST = 0;
export const WORDS = ['volcano', 'lava', 'crater', 'magma'];
export const COUNTDOWN = 3000;
export const HUNT: any = READY_HUNT;
export const STARTER = { ...READY_RACE, source: 'starter' };
export const SWAP = [{ activity: 'build' }, { ...HUNT, source: 'swap', mode: 'together' }];

export const lessonOf = (rounds: readonly any[], groupSize: any = 1): any => ({
  title: 'Earth',
  language: 'en',
  words: WORDS.map((label) => ({ label })),
  groupSize,
  rounds,
});

/** Pupils are members 1 and up. */
export class Lesson extends RoomDriver {
  constructor(pupils: number, rounds: readonly any[], groupSize: any = 1) {
    super('class', { lesson: lessonOf(rounds, groupSize) }, pupils + 1);
  }

  get host() {
    return this.view(HOST).seat.classroom;
  }

  get report() {
    return reportOf(this.room as any);
  }

  teach(command: unknown) {
    return this.send(HOST, { type: 'teach', command });
  }

  next() {
    expect(this.teach({ type: 'next', runs: this.host.runs.length })).toBeNull();
    this.wait(COUNTDOWN);
  }

  find(pupil: number, ...labels: string[]) {
    const { words } = (tableOf(this.room, pupil).round.state as any).course.puzzle;
    const marks = labels.map((label) => words.find((word: any) => word.label === label));
    return marks
      .map(({ placement, letters }) =>
        this.play(pupil, { type: 'mark', line: { ...placement, length: letters.length } }),
      )
      .at(-1);
  }

  type(pupil: number, label: string, row = 0) {
    return this.play(pupil, {
      type: 'add',
      id: `w${pupil}-${row}`,
      label,
      placement: { row, col: 0, direction: 'E' },
      onMisfit: 'keep',
    });
  }

  walk(pupil: number, route: string) {
    for (const move of route)
      this.play(pupil, { type: 'step', from: this.view(pupil).seat.view.own.at, move });
  }

  listOf = (pupil: number) => this.view(pupil).table.view.course.list.map(({ text }: any) => text);
  msLeft = (pupil: number) =>
    this.view(pupil).seat.view.endsAt + this.view(pupil).table.clockOffset - this.now;
  sizes = () => this.host.tables.map(({ members }: any) => members.length);
  projector = () => this.view(this.knock('projector', false, { sponsorHash: 'seat0' }));
}
