import { readFileSync } from 'node:fs';
import { post } from '../../client/src/headless/http';
import { documentOf, farCellWorkbook, repeatingWorkbook } from '../../server/src/files/testing/office-files';
import { secondsFor, trials, type Plan } from './trials';

const FILES = {
  'A workbook with a cell at XFD1048576': farCellWorkbook,
  'A workbook with one long string in 10,000 cells': () => repeatingWorkbook(10_000, 'a'.repeat(32_000)),
  'A document of 45 million letters': () => documentOf(Array<string>(1500).fill('a'.repeat(30_000))),
};

export async function oversizeFiles(plan: Plan): Promise<Record<string, string | number>[]> {
  const rows = [];
  for (const [name, make] of Object.entries(FILES)) {
    const file = new Blob([make()]);
    const answers = new Set<string>();
    const results = await trials(plan, async ({ url, pid }) => {
      const seconds = await secondsFor(async () => {
        const text = await post(new URL('api/text', url), file);
        answers.add(text.ok ? 'its text' : text.refusal.code);
      });
      return { seconds, megabytes: peakMegabytes(pid) };
    });
    rows.push({
      File: name,
      kB: Math.ceil(file.size / 1000),
      Answer: [...answers].join(', '),
      Seconds: Math.max(...results.map(({ seconds }) => seconds)),
      'Server’s peak MB': Math.max(...results.map(({ megabytes }) => megabytes)),
    });
  }
  return rows;
}

/** The kernel's own record, which can't miss a peak between two samples. */
function peakMegabytes(pid: number): number {
  return Math.round(Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024);
}
