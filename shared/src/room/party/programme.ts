import type { CupForm } from '../../activities/party-rules';
import { ACTIVITY_NAMES, rulesOf } from '../../activities/rules';
import { pick, shuffled, type Random } from '../../core/random';
import { CUP_GAMES, type Cup, type CupGame } from './state';

const CHOICES = 3;

export function everyGame(): CupGame[] {
  return ACTIVITY_NAMES.flatMap(
    (activity) => rulesOf(activity).party?.forms.map(({ name }) => ({ activity, form: name })) ?? [],
  );
}

export function formOf({ activity, form }: CupGame): CupForm | undefined {
  return rulesOf(activity).party?.forms.find(({ name }) => name === form);
}

export function keyOf({ activity, form }: CupGame): string {
  return `${activity}/${form}`;
}

function gamesFor(players: number): CupGame[] {
  return everyGame().filter((game) => (formOf(game)?.mostPlayers ?? 0) >= players);
}

export function openingGame(players: number, random: Random): CupGame {
  const games = gamesFor(players);
  return games.find((game) => formOf(game)?.isOpener) ?? pick(games, random);
}

/** Games that haven't been played yet, of more than one activity. If the cup would otherwise be all of one, only the others. */
export function choicesAfter(played: readonly CupGame[], players: number, random: Random): CupGame[] {
  const isPlayed = (game: CupGame): boolean => played.some((other) => keyOf(other) === keyOf(game));
  const needsChange =
    played.length >= CUP_GAMES - 2 && played.every(({ activity }) => activity === played[0]?.activity);
  const games = shuffled(gamesFor(players), random)
    .filter(({ activity }) => !needsChange || activity !== played[0]?.activity)
    .sort((one, other) => Number(isPlayed(one)) - Number(isPlayed(other)));
  const [first] = games;
  const unlike = games.find((game) => game.activity !== first?.activity && !isPlayed(game));
  return shuffled(
    [...new Set([first, unlike, ...games].flatMap((game) => game ?? []))].slice(0, CHOICES),
    random,
  );
}

/** A tie is settled by lot. */
export function votedGame({ choices, votes }: Cup, random: Random): CupGame {
  const counts = choices.map((_, choice) => Object.values(votes).filter((vote) => vote === choice).length);
  return pick(
    choices.filter((_, choice) => counts[choice] === Math.max(...counts)),
    random,
  );
}
