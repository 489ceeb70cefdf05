import { gridName } from '@gridhall/shared/tasks/starters';
import type { Case, Task } from '@gridhall/shared/tasks/task';
import type { Remark } from '@gridhall/shared/tasks/wording';
import { codeText } from '../../../i18n/generated/code';
import { stepsAllowed, type Fault } from '../python/orders';
import { CLOCK_SECONDS } from '../python/python.svelte';

/** Python's own message stays in English, since that is what a student will search for. */
export function remarkOnFault(fault: Fault, task: Task, { size }: Case): Remark {
  const t = codeText.faults;
  const line = fault.line ?? 1;
  switch (fault.kind) {
    case 'syntax':
    case 'error': {
      const last = `${gridName(task)}[${size.rows - 1}][${size.cols - 1}]`;
      const advice = {
        IndexError: t.index({ ...size, last }),
        EOFError: t.input,
        RecursionError: t.recursion,
      }[fault.name];
      return {
        headline: t.error({ line, name: fault.name, text: fault.text }),
        advice: advice ? [advice] : [],
      };
    }
    case 'steps':
      return { headline: t.steps({ line, steps: stepsAllowed(task) }), advice: [t.loop] };
    case 'clock':
      return { headline: t.clock({ seconds: CLOCK_SECONDS }), advice: [t.slow] };
    case 'no-function':
      return {
        headline: t.noFunction({ first: `def solve(${[gridName(task), ...task.args].join(', ')}):` }),
        advice: [],
      };
    default:
      return { headline: t[fault.kind], advice: [] };
  }
}
