import type { Grade, ListedSitting } from './views';

/** A column's name for each sitting, all different. `timeOffset` is as `Date.getTimezoneOffset` gives it. */
export function sittingHeadings(
  sittings: readonly ListedSitting[],
  homework: string,
  timeOffset: number,
): string[] {
  const names = sittings.map(({ title, kind, setAt }) => {
    // eslint-disable-next-line no-restricted-globals -- It only writes a given time, and reads no clock.
    const day = new Date(setAt - timeOffset * 60_000).toISOString().slice(0, 10);
    return [title, kind === 'homework' && homework, day].filter(Boolean).join(' ');
  });
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name} #${earlier + 1}` : name;
  });
}

/** Of the marks that are settled, since absent is not nought. */
export function meanOf(grades: readonly Grade[]): number | null {
  const marks = grades.flatMap((grade) =>
    grade.isUnderWay && !('played' in grade) ? [] : (grade.percent ?? []),
  );
  return marks.length > 0 ? Math.round(marks.reduce((sum, mark) => sum + mark) / marks.length) : null;
}
