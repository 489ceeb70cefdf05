import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

const [ASSETS, PAGE] = ['dist/client/assets', 'dist/client/index.html'];

/** Moves the built files into a folder that is named by their contents, so that browsers can keep them for good. */
export function stampAssets() {
  const names = readdirSync(ASSETS).sort();
  const hash = createHash('sha256');
  for (const name of names) hash.update(name).update(readFileSync(`${ASSETS}/${name}`));
  const folder = hash.digest('hex').slice(0, 10);
  mkdirSync(`${ASSETS}/${folder}`);
  for (const name of names) renameSync(`${ASSETS}/${name}`, `${ASSETS}/${folder}/${name}`);
  // The files name each other by relative paths. Only the page names their folder.
  const page = readFileSync(PAGE, 'utf8').replaceAll('/assets/', `/assets/${folder}/`);
  // The large script comes last. Put first, it gets the connection that is open already, and so saves a round trip.
  writeFileSync(PAGE, page.replace(/(<script.*<\/script>)(\s*)(<script.*<\/script>)/, '$3$2$1'));
}
