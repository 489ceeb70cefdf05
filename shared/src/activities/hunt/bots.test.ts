import { expect, it } from 'vitest';
import { RoomDriver } from '../../room/testing/room-driver';

it.each(['grab', 'own', 'together'])('bots hunt at a person’s pace in %s, the stronger faster', (mode) => {
  const source = { kind: 'theme', language: 'en' };
  const driver = new RoomDriver('hunt', { source, settings: { mode, bots: ['easy', 'hard'] } }, 1);
  driver.play(0, { type: 'begin' });
  const found = () =>
    (driver.room.tables[0]!.round.state as any).players.map(({ finds }: any) => finds.length);
  driver.wait(6000);
  expect(found()).toEqual([0, 0, 0]);
  driver.wait(45_000);
  const [own, easy, hard] = found();
  expect(own).toBe(0);
  expect(easy).toBeGreaterThan(0);
  expect(hard).toBeGreaterThan(easy);
});
