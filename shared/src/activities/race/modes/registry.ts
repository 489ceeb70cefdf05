// One line for each mode. `docs/adding.md` says how to add one.

export { classic } from './classic/classic';
export { fog } from './fog/fog';
export { plan } from './plan/plan';
export { scramble } from './scramble/scramble';
