// One line for each mode. `docs/developing/adding.md` says how to add one.

export { ambush } from './ambush/ambush';
export { classic } from './classic/classic';
export { fog } from './fog/fog';
export { plan } from './plan/plan';
export { scramble } from './scramble/scramble';
