import { predictWalk, withOwn, type ModePredictor } from '../../walking/predict-step';

export const predictFog: ModePredictor = (sight, own, command) => {
  if (command.type !== 'flag' || own.isFinished) return predictWalk(sight, own, command);
  const others = own.flags.filter((cell) => cell !== command.cell);
  return withOwn(sight, { ...own, flags: command.flagged ? [...others, command.cell] : others });
};
