// Only for an activity whose commands should show before the server has answered. They are apart from the rules,
// so that a client loads no word lists and no schemas.

export { predictBuild as build } from './build/predict';
export { predictCrossword as crossword } from './crossword/predict';
export { predictDesign as design } from './design/predict';
export { predictHunt as hunt } from './hunt/predict';
export { predictRace as race } from './race/predict';
export { predictWordRun as wordrun } from './wordrun/predict';
