/** Why SQLite's native library didn't load, and what to do about it. */
export function whyNoSqlite(
  { code, message }: NodeJS.ErrnoException,
  { platform, arch }: Pick<NodeJS.Process, 'platform' | 'arch'>,
): string {
  const otherwise = 'or use PostgreSQL with --database-url.';
  if (platform === 'win32' && arch === 'arm64')
    return `SQLite's library (libsql) has no build for Windows on ARM. Install the x64 build of Node.js and install Gridhall again, ${otherwise}`;
  if (platform === 'win32' && code === 'ERR_DLOPEN_FAILED')
    return `SQLite's library (libsql) needs the Microsoft Visual C++ Redistributable. Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, ${otherwise}`;
  return `SQLite's library (libsql) didn't load on ${platform} ${arch} (${message.split('\n')[0]}). Install Gridhall again on this machine, with optional dependencies, ${otherwise}`;
}
