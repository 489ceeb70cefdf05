import { expect, it } from 'vitest';
import { READY_RACE } from '../../room/class/lessons/ready-lessons';
import { jobsAt, notify } from '../../room/notices';
import { RoomDriver } from '../../room/testing/room-driver';

const lesson = { title: 'Traps', language: 'en', words: [], groupSize: 1, rounds: [READY_RACE] };
const teach = (driver: RoomDriver, command: unknown) => driver.send(0, { type: 'teach', command });

it('begins no race for a round that the teacher ended while its board was being made', () => {
  const driver = new RoomDriver('class', { lesson });
  teach(driver, { type: 'next', runs: 0 });
  const handIn = driver.work();
  expect(teach(driver, { type: 'end' })).toBeNull();
  expect(driver.room.tables.flatMap(jobsAt)).toEqual([]);
  handIn();
  expect(driver.room.tables.map(({ round }) => (round.state as any)?.phase)).not.toContain('racing');
});

it('lets a pupil go on when the board for their homework can’t be made', () => {
  const driver = new RoomDriver('class', { lesson });
  teach(driver, { type: 'set-homework', until: driver.now + 60_000 });
  driver.send(1, { type: 'next-homework' });
  const { table, id } = driver.room.tables.flatMap(jobsAt)[0]!;
  // The driver throws if the pupil's seat changes unannounced.
  driver.apply(notify(driver.room, table, { type: 'job-failed', id }, driver));
  expect(driver.view(1).seat.classroom.homework).toMatchObject({ isPlaying: false });
});
