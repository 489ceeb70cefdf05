import { expect, it } from 'vitest';
import { whyNoSqlite } from './missing-driver';

it.each([
  ['win32', 'x64', 'ERR_DLOPEN_FAILED', 'Visual C++'],
  ['win32', 'arm64', 'MODULE_NOT_FOUND', 'x64 build of Node.js'],
  ['linux', 'x64', 'MODULE_NOT_FOUND', 'linux x64 (first line). Install Gridhall again'],
] as const)('names the remedy on %s %s for %s', (platform, arch, code, remedy) => {
  const error = Object.assign(new Error('first line\nsecond line'), { code });
  expect(whyNoSqlite(error, { platform, arch })).toContain(remedy);
});
