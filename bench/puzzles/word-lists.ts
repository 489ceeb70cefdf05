import { readFileSync } from 'node:fs';
import { pick } from '../../shared/src/core/random';
import { seededRandom } from '../../shared/src/core/seeded';

const [SHORTEST, LONGEST] = [4, 10];

/** The lower-case words of a file that has one on each line. */
export function readDictionary(path: string): string[] {
  return readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter((word) => /^[a-z]+$/.test(word) && word.length >= SHORTEST && word.length <= LONGEST);
}

/** Words with exactly so many letters in all, none of which can be read inside another. */
export function drawList(dictionary: readonly string[], letters: number, seed: string): string[] {
  const random = seededRandom(seed);
  const list: string[] = [];
  for (let left = letters, draws = 0; left > 0; draws++) {
    if (draws > 100 * letters) throw new Error('The dictionary has too few words.');
    const word = pick(dictionary, random);
    const leavesRoom = word.length === left || word.length <= left - SHORTEST;
    if (!leavesRoom || list.some((other) => holds(word, other) || holds(other, word))) continue;
    list.push(word);
    left -= word.length;
  }
  return list;
}

function holds(outer: string, inner: string): boolean {
  return outer.includes(inner) || outer.includes([...inner].reverse().join(''));
}
