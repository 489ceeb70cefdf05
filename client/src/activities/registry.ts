// One line for each activity. `docs/developing/adding.md` says how to add one.

export { build } from './build/card';
export { hall as class } from '../classroom/card';
export { code } from './code/card';
export { crossword } from './crossword/card';
export { design } from './design/card';
export { hunt } from './hunt/card';
export { lounge } from './lounge/card';
export { race } from './race/card';
export { wordrun } from './wordrun/card';
