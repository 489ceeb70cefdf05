// Only for a mode whose own commands should show before the server has answered. Steps show in every mode.

export { predictAmbush as ambush } from './ambush/predict';
export { predictFog as fog } from './fog/predict';
export { predictPlan as plan } from './plan/predict';
export { predictScramble as scramble } from './scramble/predict';
