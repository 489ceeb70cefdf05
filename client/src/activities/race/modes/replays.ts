// Only for a mode whose replay is more than its routes, a move at a time.

export { ambushReplay as ambush } from './ambush/replay';
export { scrambleReplay as scramble } from './scramble/replay';
