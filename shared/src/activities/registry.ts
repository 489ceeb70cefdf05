// One line for each activity. `docs/developing/adding.md` says how to add one.

export { build } from './build/build';
export { code } from './code/code';
export { crossword } from './crossword/crossword';
export { design } from './design/design';
export { hall as class } from './hall/hall';
export { hunt } from './hunt/hunt';
export { lounge } from './lounge/lounge';
export { race } from './race/race';
export { wordrun } from './wordrun/wordrun';
