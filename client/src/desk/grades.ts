import type { Grade, ListedSitting } from '@gridhall/shared/desk/views';
import { gradeText as t } from '../i18n/generated/deskRefusals';

const [HIGH, MIDDLE] = [75, 55];

export function bandOf(percent: number | null): string {
  if (percent === null) return '';
  return percent >= HIGH ? 'high' : percent >= MIDDLE ? 'middle' : 'low';
}

/** Whether this pupil can still play it. */
export function isOpenFor({ isOpen, dueAt }: ListedSitting, { until = 0 }: Grade): boolean {
  return isOpen && (dueAt === null || Date.now() < Math.max(dueAt, until));
}

export function sayGrade(sitting: ListedSitting, grade: Grade): string {
  const { percent, hasBegun, isUnderWay } = grade;
  const isOpen = isOpenFor(sitting, grade);
  if (percent !== null) return (isUnderWay && !('played' in grade) ? t.soFar : t.percent)({ percent });
  if (hasBegun) return t.unmarked;
  return isOpen ? t.notYet : sitting.kind === 'homework' ? t.notDone : t.absent;
}
