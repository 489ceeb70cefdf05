// Vite serves the client with hot reload, and passes the rest to a server that restarts on each change.
import { spawn } from 'node:child_process';
import { watch } from 'node:fs';
import { context } from 'esbuild';
import { createLogger, createServer } from 'vite';
import { serverBundle } from './bundle.js';
import { compileMessages } from './messages.js';

const port = Number(process.env.PORT ?? 3000);
const serverPort = port + 1;

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;
let restarting = Promise.resolve();

async function restartServer() {
  const old = server;
  if (old?.exitCode === null && old.signalCode === null) {
    await new Promise((resolve) => old.once('exit', resolve).kill());
  }
  const flags = [
    '--port',
    String(serverPort),
    '--data',
    'node_modules/.cache/gridhall',
    ...process.argv.slice(2),
  ];
  // Its own banner would name the wrong port.
  server = spawn(process.execPath, ['dist/server/gridhall.js', ...flags], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** @type {import('esbuild').Plugin} */
const restartAfterBuild = {
  name: 'restart',
  setup: (build) =>
    build.onEnd(({ errors }) => {
      if (errors.length === 0) restarting = restarting.then(restartServer);
    }),
};

watch('shared/messages', () => {
  try {
    compileMessages();
  } catch (error) {
    console.error(String(error));
  }
});
await (await context({ ...serverBundle, plugins: [restartAfterBuild] })).watch();
process.on('exit', () => server?.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

// The Host header is left as it is, since the server checks each request's origin against it.
const toServer = { target: `http://127.0.0.1:${serverPort}`, ws: true };
const proxy = { '/api': toServer, '/healthz': toServer, '/python': toServer, '/socket.io': toServer };
const host = process.env.GRIDHALL_HOST ?? true;
const logger = createLogger();
const vite = await createServer({
  root: 'client',
  server: { host, port, strictPort: true, proxy },
  // Vite's scan misses imports made in markup, and would reload the page on meeting their packages later.
  optimizeDeps: { entries: ['index.html', 'src/**/*.svelte'] },
  customLogger: {
    ...logger,
    // Open pages keep knocking while the server restarts, which is no fault.
    error: (text, options) => void (/ECONNREFUSED|ECONNRESET/.test(text) || logger.error(text, options)),
  },
});
await vite.listen();
vite.printUrls();
