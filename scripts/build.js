import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build as bundle } from 'esbuild';
import { build as buildClient } from 'vite';
import { stampAssets } from './assets.js';
import { BUNDLED, headlessBundle, serverBundle } from './bundle.js';
import { buildFont, fontLicence } from './font.js';
import { compileMessages } from './messages.js';
import { buildPictures, picturesLicence } from './pictures.js';
import { buildPython, pythonLicence } from './python.js';

compileMessages();
buildPictures();
await buildFont();
const writePython = buildPython();
rmSync('dist', { recursive: true, force: true });
await Promise.all([
  bundle(serverBundle),
  bundle(headlessBundle),
  buildClient({ root: 'client', logLevel: 'warn' }),
]);

stampAssets();
writePython();
appendFileSync('dist/client/licenses.txt', fontLicence() + picturesLicence() + pythonLicence());

const licences = BUNDLED.map((name) => {
  const file = readdirSync(`node_modules/${name}`).find((entry) => entry.startsWith('LICENSE'));
  return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
});
writeFileSync('dist/server/licenses.txt', licences.join('\n\n'));
