import { alphabetOf } from '../letters/alphabets';
import { scriptOfLetter, type Script } from '../letters/scripts';
import type { Draft } from './draft';

/** The distinct letters of a draft's words and of its imported grid. */
export function lettersInUse(draft: Draft): Set<string> {
  const letters = new Set(draft.loose);
  letters.delete('');
  for (const word of draft.words) for (const letter of word.letters) letters.add(letter);
  return letters;
}

/** The script that most of the distinct letters are in. The language's own wins a tie. */
export function mainScript(draft: Pick<Draft, 'language'>, letters: Iterable<string>): Script {
  const counts = new Map<Script, number>();
  for (const script of Array.from(letters, scriptOfLetter)) counts.set(script, (counts.get(script) ?? 0) + 1);
  // Digits mix with every script, so they decide only when they are alone.
  if (counts.size > 1) counts.delete('digits');
  let main = scriptOfLetter(alphabetOf(draft.language));
  for (const [script, count] of counts) if (count > (counts.get(main) ?? 0)) main = script;
  return main;
}
