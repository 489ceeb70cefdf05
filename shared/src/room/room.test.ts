import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sampleDraft } from '../activities/hunt/testing/sample';
import { range } from '../core/lists';
import { seededRandom } from '../core/seeded';
import { drawCode, parseCode } from './code';
import { MAX_MEMBERS } from './state';
import { RoomDriver } from './testing/room-driver';

const addCat = { type: 'add', id: 'cat', label: 'cat', placement: null, onMisfit: 'keep' };

describe('codes', () => {
  it('are six characters that can be mistaken for no other', () => {
    const random = seededRandom('codes');
    for (const code of range(300).map(() => drawCode(random))) {
      expect(code).toMatch(/^[^01258ABEILOSUVZ]{6}$/);
      expect(parseCode(code)).toBe(code);
    }
  });

  it('are accepted in any case and with spaces', () => {
    expect([' kq7 m4x ', 'Kq7-M4x', 'KQ7M4', 'KQ7M4O'].map(parseCode)).toEqual([
      'KQ7M4X',
      'KQ7M4X',
      null,
      null,
    ]);
  });
});

describe('the door', () => {
  it('gives the first ten people ten colours and ten animals, and a full room a name each', () => {
    const { members } = new RoomDriver('build', {}, MAX_MEMBERS).room;
    expect(new Set(members.slice(0, 10).map(({ colour }) => colour)).size).toBe(10);
    expect(new Set(members.slice(0, 10).map(({ animal }) => animal)).size).toBe(10);
    expect(new Set(members.map(({ trait, animal }) => trait + animal)).size).toBe(MAX_MEMBERS);
  });

  it('lets a member back through a lock, but nobody new', () => {
    const driver = new RoomDriver('build');
    driver.leave(1);
    driver.send(0, { type: 'set-lock', locked: true });
    expect([driver.knock('seat1'), driver.knock('stranger')]).toEqual([1, { code: 'room-locked' }]);
  });

  it('keeps a removed member out, and their words in', () => {
    const driver = new RoomDriver('build');
    driver.play(1, addCat);
    driver.send(0, { type: 'remove', member: 1 });
    expect(driver.knock('seat1')).toEqual({ code: 'removed' });
    expect(driver.play(1, { type: 'undo' })).toEqual({ code: 'players-only' });
    expect(driver.view().table.view.draft.words).toMatchObject([{ label: 'cat', author: 1 }]);
  });

  it('makes no seat for a private link that is wrong', () => {
    expect(new RoomDriver('build').knock('cut short', true)).toEqual({ code: 'unknown-seat' });
  });

  it('says when the room is full', () => {
    expect(new RoomDriver('build', {}, MAX_MEMBERS).knock('late')).toEqual({ code: 'room-full', max: 500 });
  });

  it('shows nobody the hash of a seat', () => {
    expect(JSON.stringify(new RoomDriver('build').view())).not.toMatch(/seat\d/);
  });
});

describe('roles', () => {
  it.each([
    { type: 'set-lock', locked: true },
    { type: 'remove', member: 2 },
    { type: 'set-role', member: 1, role: 'host' },
  ])('keep $type for a host, even while none is present', (command) => {
    const driver = new RoomDriver('build', {}, 3);
    driver.leave(0);
    expect(driver.send(1, command)).toEqual({ code: 'host-only' });
    driver.knock('seat0');
    driver.send(0, { type: 'set-role', member: 1, role: 'host' });
    expect(driver.send(1, command)).toBeNull();
  });

  it('let a player start a round once no host has been present for a minute, and a spectator never', () => {
    const driver = new RoomDriver('build', {}, 3);
    driver.send(0, { type: 'set-role', member: 2, role: 'spectator' });
    expect(driver.start(1, 'race')).toEqual({ code: 'host-only' });
    driver.leave(0);
    driver.wait(59_000);
    expect(driver.start(1, 'race')).toEqual({ code: 'host-only' });
    driver.wait(1000);
    expect(driver.start(2, 'race')).toEqual({ code: 'host-only' });
    expect(driver.play(2, addCat)).toEqual({ code: 'players-only' });
    expect(driver.start(1, 'race')).toBeNull();
  });

  it('wait afresh for a host who comes back and drops again', () => {
    const driver = new RoomDriver('build');
    driver.leave(0);
    driver.wait(50_000);
    driver.knock('seat0');
    driver.leave(0);
    driver.wait(50_000);
    expect(driver.view(1).seat.directs).toBe(false);
    driver.wait(10_000);
    expect(driver.view(1).seat.directs).toBe(true);
  });

  it('never let a stand-in open the builder on a running hunt’s key', () => {
    const driver = new RoomDriver('build', { draft: sampleDraft() });
    expect(driver.start(0, 'hunt', { begin: true })).toBeNull();
    driver.leave(0);
    driver.wait(60_000);
    expect([driver.view(1).seat.directs, driver.view(1).table.view.phase]).toEqual([true, 'hunting']);
    for (const activity of ['build', 'hunt'])
      expect(driver.start(1, activity)).toEqual({ code: 'host-only' });
    expect(driver.play(1, { type: 'end' })).toBeNull();
    expect(driver.start(1, 'build')).toBeNull();
  });

  it('never take the room from whoever made it', () => {
    const driver = new RoomDriver('build');
    driver.send(0, { type: 'set-role', member: 1, role: 'host' });
    expect(driver.send(1, { type: 'remove', member: 0 })).toEqual({ code: 'founder-stays' });
    expect(driver.send(1, { type: 'set-role', member: 0, role: 'player' })).toEqual({
      code: 'founder-stays',
    });
  });
});

describe('rounds', () => {
  it('keep the draft through a race, along with an edit that arrives during it', () => {
    const driver = new RoomDriver('build');
    driver.play(0, addCat);
    driver.start(0, 'race');
    expect(
      driver.send(1, { type: 'play', round: 1, command: { ...addCat, id: 'dog', label: 'dog' } }),
    ).toBeNull();
    expect(JSON.stringify([driver.view(1), driver.cues])).not.toContain('"label"');
    driver.start(0, 'build');
    expect(driver.view().table.view.draft.words).toMatchObject([{ label: 'cat' }, { label: 'dog' }]);
  });

  it('tell nothing of a shelved draft, not even by refusing', () => {
    const driver = new RoomDriver('build');
    driver.play(0, addCat);
    driver.start(0, 'race');
    expect(driver.send(1, { type: 'play', round: 1, command: { ...addCat, id: 'again' } })).toBeNull();
  });

  it('start once when two people ask, and refuse a step from the round before', () => {
    const driver = new RoomDriver('race');
    const rematch = { type: 'start', after: 1, activity: 'race', setup: {} };
    expect([driver.send(0, rematch), driver.send(0, rematch)]).toEqual([null, { code: 'round-over' }]);
    const step = { type: 'step', from: 0, move: 'D' };
    expect(driver.send(1, { type: 'play', round: 1, command: step })).toEqual({ code: 'round-over' });
  });
});

it('refuses anything malformed, and changes nothing', () => {
  const driver = new RoomDriver('build');
  const { room } = driver;
  const junk = fc.jsonValue({ maxDepth: 3 });
  const typed = fc.record({
    type: fc.constantFrom('add', 'place', 'configure', 'paint', '__proto__'),
    id: junk,
    extra: junk,
  });
  const command = fc.oneof(
    junk,
    fc.record({ type: fc.constant('play'), round: fc.constant(1), command: fc.oneof(junk, typed) }),
  );
  fc.assert(
    fc.property(command, (input) => driver.send(0, input).code === 'malformed' && driver.room === room),
  );
});
