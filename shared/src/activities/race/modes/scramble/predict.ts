import { predictWalk, withOwn, type ModePredictor } from '../../walking/predict-step';

export const predictScramble: ModePredictor = (sight, own, command) => {
  if (command.type !== 'drop') return predictWalk(sight, own, command);
  const { tricks } = sight.table;
  if (!tricks || !own.trapsHeld || tricks.traps.some(({ cell }) => cell === own.at)) return sight;
  // One's own trap looks the same whenever it arms.
  const traps = [...tricks.traps, { cell: own.at, by: own.member, armsAt: 0 }];
  return withOwn(
    { ...sight, table: { ...sight.table, tricks: { ...tricks, traps } } },
    { ...own, trapsHeld: own.trapsHeld - 1 },
  );
};
