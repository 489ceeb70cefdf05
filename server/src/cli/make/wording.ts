import type { Wording } from '@gridhall/shared/core/result';
import type { PrintRefusal } from '@gridhall/shared/formats/sheet/options';
import type { ArrangeRefusal } from '@gridhall/shared/wordsearch/arrange/outcome';
import { MIN_WORD_LETTERS } from '@gridhall/shared/wordsearch/limits';
import { counted, quoted } from '../phrases';
import type { LeftOut } from './draft';

export const LEFT_OUT_WORDING: Readonly<Record<LeftOut['reason'], string>> = {
  'too-short': `a word needs at least ${MIN_WORD_LETTERS} letters`,
  'too-long': 'it is too long for the grid',
  'no-room': 'no room was found for it',
  'would-repeat': 'it would appear twice',
  'not-joined': 'it could not be made to cross any of the others',
  duplicate: 'another word has the same letters',
};

export const ARRANGE_WORDING: Wording<ArrangeRefusal> = {
  'message-too-long': ({ letters, blanks }) =>
    `the message has ${counted(letters, 'letter')}, and the words leave ${counted(blanks, 'blank')}`,
  'message-spells-word': ({ word }) => `the message would spell ${quoted(word)} in the grid; reword it`,
};

export const PRINT_WORDING: Wording<PrintRefusal> = {
  'unprintable-script': ({ sample }) =>
    `a PDF can't set ${quoted(sample)} correctly; write an .svg file, which takes any script, and print that`,
  'too-many-pages': ({ max }) =>
    `the PDF would be over the limit of ${counted(max, 'page')}; ask for fewer copies`,
  'bad-copy-count': ({ max }) => `a class set has from 1 to ${max} copies`,
  'too-tight-to-vary': ({ made, copies }) =>
    `the grid is too tight for ${copies} different copies (found ${made}); give a larger --size`,
  'too-few-arrangements': ({ made, copies }) =>
    `the words have too few arrangements for ${copies} different copies (found ${made}); ask for fewer, or give a word search a larger --size or more --directions`,
};
