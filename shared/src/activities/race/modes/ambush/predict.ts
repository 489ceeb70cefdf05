import { withOwn, type ModePredictor } from '../../walking/predict-step';

export const predictAmbush: ModePredictor = (sight, own, command) =>
  command.type === 'plan'
    ? withOwn(sight, { ...own, plan: command.text, traps: command.traps ?? [], isFinished: command.ready })
    : sight;
