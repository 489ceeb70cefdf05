import { describe, expect, it } from 'vitest';
import { MAX_CUP_SECONDS } from '../../activities/party-rules';
import { rulesOf } from '../../activities/rules';
import { seededRandom } from '../../core/seeded';
import { RoomDriver } from '../testing/room-driver';
import { choicesAfter, everyGame, formOf, keyOf } from './programme';
import { playedGame, resultOf } from './scoring';
import { cupStandings } from './standings';

const party = (driver: RoomDriver, member: number, command: object) =>
  driver.send(member, { type: 'party', command });
const cupOf = (driver: RoomDriver) => driver.room.party.cup!;

function started(members = 2, bots = ['hard', 'easy']) {
  const driver = new RoomDriver('lounge', {}, members);
  expect(party(driver, 0, { type: 'start-cup', bots })).toBeNull();
  return driver;
}

function waitFor(driver: RoomDriver, phase: string) {
  const began = driver.now;
  while (cupOf(driver).phase !== phase) {
    driver.wait(250);
    if (driver.now - began > 20 * 60_000) throw new Error(`The cup is stuck at ${cupOf(driver).phase}.`);
  }
  return driver.now - began;
}

describe('a cup', () => {
  it('plays five different games of both kinds by itself, with its host gone, in about ten minutes', () => {
    const driver = started();
    driver.leave(0);
    expect(waitFor(driver, 'over') / 60_000).toBeLessThan(11);
    const { played } = cupOf(driver);
    expect(new Set(played.map(keyOf)).size).toBe(5);
    expect(new Set(played.map(({ activity }) => activity))).toEqual(new Set(['race', 'hunt']));
    expect(played.map(({ places }) => places[0]!.points)).toEqual([5, 5, 5, 5, 10]);
    expect(driver.view(1).table.activity).toBe('lounge');
  });

  it('moves on once everyone present has voted, to the game with most votes', () => {
    const driver = started(4);
    waitFor(driver, 'voting');
    const { choices } = cupOf(driver);
    driver.leave(3);
    expect(party(driver, 0, { type: 'vote', after: 2, choice: 0 })).toEqual({ code: 'round-over' });
    expect(party(driver, 0, { type: 'vote', after: 1, choice: 3 })).toMatchObject({ code: 'malformed' });
    for (const [member, choice] of [2, 1, 2].entries())
      party(driver, member, { type: 'vote', after: 1, choice });
    expect(waitFor(driver, 'rule')).toBeLessThan(2000);
    expect(cupOf(driver).game).toEqual(choices[2]);
  });

  it('stops waiting for a voter who leaves', () => {
    const driver = started();
    waitFor(driver, 'voting');
    party(driver, 0, { type: 'vote', after: 1, choice: 0 });
    driver.wait(3000);
    driver.leave(1);
    expect(waitFor(driver, 'rule')).toBeLessThan(2000);
  });

  it('waits 20 s for a vote, and for ever while nobody is here', () => {
    const driver = started(1);
    waitFor(driver, 'voting');
    expect(Math.round(waitFor(driver, 'rule') / 1000)).toBe(20);
    driver.leave(0);
    driver.wait(3_600_000);
    expect(cupOf(driver)).toMatchObject({ phase: 'rule', played: { length: 1 } });
    driver.knock('seat0');
    expect(waitFor(driver, 'playing')).toBeGreaterThan(1000);
  });

  it('shows a rule for five seconds only while someone is new to it', () => {
    const driver = started();
    expect(waitFor(driver, 'playing')).toBe(5000);
    waitFor(driver, 'over');
    party(driver, 0, { type: 'start-cup' });
    expect(waitFor(driver, 'playing')).toBe(1500);
  });

  it('takes in someone who comes in the middle of a game', () => {
    const driver = started();
    waitFor(driver, 'playing');
    driver.wait(10_000);
    const late = driver.knock('late');
    waitFor(driver, 'voting');
    expect(cupStandings(cupOf(driver), driver.room.members).map(({ member }) => member)).toContain(late);
  });

  it('is started once by two presses, and has the bots that the lobby showed', () => {
    const driver = new RoomDriver('lounge');
    expect(party(driver, 1, { type: 'set-bots', bots: ['hard'] })).toEqual({ code: 'host-only' });
    party(driver, 0, { type: 'set-bots', bots: ['easy'] });
    expect(driver.view(1).room.party.bots).toEqual(['easy']);
    party(driver, 0, { type: 'start-cup' });
    const first = cupOf(driver);
    driver.wait(1000);
    party(driver, 0, { type: 'start-cup' });
    expect(cupOf(driver)).toEqual({ ...first, bots: ['easy'] });
  });

  it('can’t be stopped by a player, even with its host long gone', () => {
    const driver = started();
    driver.leave(0);
    waitFor(driver, 'voting');
    expect(driver.start(1, 'hunt')).toEqual({ code: 'host-only' });
    waitFor(driver, 'playing');
    expect(driver.play(1, { type: 'end' })).toEqual({ code: 'host-only' });
  });

  it('leaves none of its settings to the games after it', () => {
    const driver = started();
    waitFor(driver, 'over');
    driver.start(0, 'hunt');
    expect(driver.view().table.view.settings).toEqual(new RoomDriver('hunt').view().table.view.settings);
    driver.start(0, 'race');
    expect(driver.view().table.view.settings).toEqual(new RoomDriver('race').view().table.view.settings);
  });

  it('has a place in every game for each of ten people, and no winner if none of them stirs', () => {
    const driver = started(10, []);
    waitFor(driver, 'over');
    expect(cupOf(driver).played.map(({ places }) => places.length)).toEqual([10, 10, 10, 10, 10]);
    expect(cupStandings(cupOf(driver), driver.room.members)[0]!.points).toBe(6);
    expect(driver.room.party.cupsWon).toEqual({});
  });

  it('ends when the host turns to a single game', () => {
    const driver = started();
    waitFor(driver, 'voting');
    expect(driver.start(0, 'hunt')).toBeNull();
    driver.wait(60_000);
    expect(driver.room.party.cup).toBeNull();
    expect(driver.view().table).toMatchObject({ activity: 'hunt', view: { phase: 'lobby' } });
  });
});

describe('every cup form', () => {
  it.each(everyGame())('$activity $form lasts two minutes at most, and bots score in it', (game) => {
    const form = formOf(game)!;
    const driver = new RoomDriver(game.activity, {}, 1);
    const result = () => resultOf(driver.room.tables[0]!.round);
    const began = driver.now;
    let setup = form.setup({ bots: ['hard', 'hard'], language: 'es' });
    while (setup) {
      expect(driver.start(0, game.activity, setup)).toBeNull();
      while (!result() && driver.now - began <= 120_000) driver.wait(1000);
      setup = result()?.next;
    }
    expect(form.seconds).toBeLessThanOrEqual(MAX_CUP_SECONDS);
    expect(driver.now - began).toBeLessThanOrEqual(120_000);
    expect(result()!.places).toHaveLength(3);
    expect(result()!.places[0]!.score).toBeGreaterThan(0);
  });

  it('comes from a game that says what its results are', () => {
    expect(rulesOf('build').party).toBeUndefined();
    expect(everyGame().map(keyOf)).toEqual(expect.arrayContaining(['race/ambush', 'hunt/grab']));
  });
});

it('offers three games, and no more races once three have been played', () => {
  const races = everyGame().filter(({ activity }) => activity === 'race');
  for (let seed = 0; seed < 20; seed++) {
    const after = (count: number) => choicesAfter(races.slice(0, count), 4, seededRandom(String(seed)));
    expect(new Set(after(1).map(({ activity }) => activity)).size).toBeGreaterThan(1);
    expect(after(3).map(({ activity }) => activity)).not.toContain('race');
    expect(after(3)).toHaveLength(3);
  }
});

it('gives an award only to someone who did more than everyone else', () => {
  const feat = (award: string, member: number, count: number) => ({ award, member, count });
  const feats = [
    feat('tied', 0, 2),
    feat('tied', 1, 2),
    feat('none', 0, 0),
    feat('sum', 0, 3),
    feat('sum', 1, 2),
    feat('sum', 1, 2),
  ];
  const { awards } = playedGame({ game: {}, played: [] } as any, { places: [], feats } as any);
  expect(awards).toEqual([feat('sum', 1, 4)]);
});

it('tallies a win in a single game once, and none for someone alone', () => {
  for (const [members, tally] of [
    [2, { 1: 1 }],
    [1, {}],
  ] as const) {
    const driver = new RoomDriver(
      'race',
      { settings: { mode: 'plan', board: 'starter', timeLimit: 30 } },
      members,
    );
    driver.play(0, { type: 'begin' });
    driver.wait(5000);
    driver.play(members - 1, { type: 'plan', text: 'DD', ready: true });
    driver.wait(120_000);
    expect(driver.view().table.view.phase).toBe('over');
    expect(driver.room.party.gamesWon).toEqual(tally);
  }
});

it('shows a reaction to everyone, and drops one that follows too soon', () => {
  const driver = new RoomDriver('race');
  for (const reaction of ['laugh', 'love']) expect(party(driver, 1, { type: 'react', reaction })).toBeNull();
  expect(driver.view(0).room.party.reactions[1].reaction).toBe('laugh');
});
