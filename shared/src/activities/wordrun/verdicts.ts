import type { Runner, Verdict } from './types';

export function isRecall(verdict: Verdict | null | undefined): boolean {
  return verdict === 'typed' || verdict === 'shared';
}

export function isNear(verdict: Verdict | null | undefined): boolean {
  return verdict === 'slip' || verdict === 'accent' || verdict === 'article';
}

export function isCopying({ last }: Runner): boolean {
  return last?.verdict === 'missed' || last?.verdict === 'miscopied';
}
