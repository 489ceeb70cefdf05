import type { StarterLanguage } from '@gridhall/shared/tasks/starters';

export const WAYS = ['python', 'terminal', 'paste'] as const;
export type Way = (typeof WAYS)[number];

export const LANGUAGE_NAMES: Readonly<Record<StarterLanguage, string>> = {
  cpp: 'C++',
  python: 'Python',
  java: 'Java',
};

const isWindows = navigator.userAgent.includes('Windows');

/** How a starter is usually built and run on this kind of computer. */
export const COMMANDS: Readonly<Record<StarterLanguage, { compile: string; run: string }>> = {
  cpp: { compile: 'g++ main.cpp', run: isWindows ? '.\\a.exe' : './a.out' },
  python: { compile: '', run: `${isWindows ? 'py' : 'python3'} main.py` },
  java: { compile: '', run: 'java Main.java' },
};
