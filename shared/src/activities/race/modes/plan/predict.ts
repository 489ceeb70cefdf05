import { withOwn, type ModePredictor } from '../../walking/predict-step';

export const predictPlan: ModePredictor = (sight, own, command) =>
  command.type === 'plan' ? withOwn(sight, { ...own, plan: command.text, isFinished: command.ready }) : sight;
