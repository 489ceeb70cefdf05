import { INTERFACE_LANGUAGES } from '@gridhall/shared/core/languages';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { extractText } from 'unpdf';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { bareDraft } from '../../shared/src/wordsearch/draft';
import { CHECKOUT, gitUrl, install, packedTarball, run, USER_ENV } from './install';

const NEEDED = [
  /^dist\/client\/(card\.png|icon-\d+\.png|manifest\.webmanifest)$/,
  /^(package\.json|README\.md|LICENSE|CREDITS\.md|dist\/server\/licenses\.txt)$/,
  /^dist\/(server|headless)\/[^/]+\.js$/,
  /^dist\/client\/.+\.(html|js|css|svg|woff2|txt)(\.gz|\.br)?$/,
  /^dist\/client\/python\/\w+\/[\w.]+\.gz$/,
  /^dist\/types\/(?!.*(\.test\.|\/testing\/)).+\.d\.ts$/,
];

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
}

async function textOf(pdf: ArrayBuffer | Buffer): Promise<string> {
  return (await extractText(new Uint8Array(pdf), { mergePages: true })).text;
}

describe.each([
  ['npm pack', packedTarball],
  ['a git URL', gitUrl],
])('installed from %s', (_name, makeSource) => {
  let root: string, project: string, installed: string, command: string, home: string;
  let shipped: string[];
  let server: ChildProcess | undefined;
  let banner = '';
  let url: string;

  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), 'gridhall-install-'));
    project = join(root, 'project');
    home = join(root, 'home');
    installed = join(project, 'node_modules/gridhall');
    command = join(project, 'node_modules/.bin/gridhall');
    mkdirSync(join(root, 'source'));
    await install(await makeSource(join(root, 'source')), project);
    rmSync(join(root, 'source'), { recursive: true });
    shipped = filesIn(installed);

    const child = (server = spawn(command, ['--host', '127.0.0.1', '--port', '0'], {
      cwd: project,
      env: { ...USER_ENV, HOME: home, XDG_DATA_HOME: '' },
      stdio: ['ignore', 'pipe', 'inherit'],
    }));
    banner = await new Promise<string>((resolve, reject) => {
      child.stdout.once('data', (chunk) => resolve(String(chunk)));
      child.once('error', reject).once('close', () => reject(new Error("The server didn't start.")));
    });
    url = `http://127.0.0.1:${/localhost:(\d+)/.exec(banner)![1]}/`;
  });

  afterAll(async () => {
    if (server?.kill()) await once(server, 'exit');
    rmSync(root, { recursive: true, force: true });
  });

  it('holds only what it needs, and the licences of what it bundles', () => {
    const own = shipped.filter((file) => !file.startsWith('node_modules/'));
    expect(own.filter((file) => !NEEDED.some((pattern) => pattern.test(file)))).toEqual([]);
    expect(own).toEqual(expect.arrayContaining(['LICENSE', 'CREDITS.md']));
    const licences = readFileSync(join(installed, 'dist/client/licenses.txt'), 'utf8');
    for (const notice of ['The Lexend Project Authors', 'Lucide Icons and Contributors', '## svelte'])
      expect(licences).toContain(notice);
  });

  it('serves every page, and every file that they load', async () => {
    for (const path of ['', 'solve', 'class']) {
      const response = await fetch(url + path);
      expect(response.status, path).toBe(200);
      expect(await response.text()).toMatch(/<script [^>]*assets\/\w+\/\w+\.js/);
    }
    const [folder] = readdirSync(join(installed, 'dist/client/assets'));
    // No file lists the sections of text: a page works out their names.
    const sections = Object.keys(JSON.parse(readFileSync(join(CHECKOUT, 'shared/messages/en.json'), 'utf8')));
    const texts = sections.flatMap((section) =>
      INTERFACE_LANGUAGES.map((language) => `assets/${folder}/${section}.${language}.js`),
    );
    const wanted = new Set(['index.html', ...texts]);
    for (const path of wanted) {
      const response = await fetch(url + path);
      expect(response.status, path).toBe(200);
      for (const [name] of (await response.text()).matchAll(
        /(?<=\.\/|assets\/\w+\/|URL\(`)[\w.-]+\.(js|css|woff2|svg)\b(?<!logo\.svg)/g,
      ))
        wanted.add(`assets/${folder}/${name}`);
    }
    const assets = readdirSync(join(installed, 'dist/client/assets', folder!));
    expect([...wanted].sort()).toEqual(
      [...assets.map((name) => `assets/${folder}/${name}`), 'index.html'].sort(),
    );
  });

  it('arranges a puzzle for a TypeScript program, and prints it', async () => {
    copyFileSync(new URL('consumer.mts', import.meta.url), join(project, 'consumer.mts'));
    const tsc = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
    await run(project, 'node', tsc, '--strict', '--module', 'nodenext', 'consumer.mts');
    const draft = bareDraft(JSON.parse(await run(project, 'node', 'consumer.mjs', url)));
    expect(draft.words.filter((word) => word.placement)).toHaveLength(3);

    const response = await fetch(`${url}api/pdf`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ draft }),
    });
    expect(response.status, await response.clone().text()).toBe(200);
    expect(await textOf(await response.arrayBuffer())).toContain('volcano');
  });

  it('serves Python, packed, and judges a program', async () => {
    const packed = shipped.filter((file) => /^dist\/client\/python\/.+\.gz$/.test(file));
    expect(packed).toHaveLength(3);
    const wasm = await fetch(
      url + packed.find((file) => file.includes('.wasm'))!.replace('dist/client/', ''),
    );
    expect(Buffer.from(await wasm.arrayBuffer()).toString('latin1', 0, 4)).toBe('\0asm');
    expect((await fetch(`${url}python/frame`)).headers.get('content-security-policy')).toContain('sandbox');

    const program = `const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).slice(1);
      while (words.length) console.log(words.splice(0, words.shift() * words.shift()).filter((cell) => cell === '1').length);`;
    expect(await run(project, command, 'code', 'gems', '--', 'node', '-e', program)).toMatch(/^Passed/);
  });

  it('writes a PDF from the command line', async () => {
    await writeFile(join(project, 'words.txt'), 'año\nniño\nárbol\n');
    await run(project, command, 'make', 'words.txt', '--out', 'puzzle.pdf');
    expect(await textOf(readFileSync(join(project, 'puzzle.pdf')))).toContain('árbol');
  });

  it('keeps its data in the home folder, says where, and leaves the package as it was', () => {
    const dataDir = /Data: +(.+)/.exec(banner)![1]!;
    expect(dataDir).toContain(home);
    expect(readdirSync(dataDir)).toContain('gridhall.db');
    expect(filesIn(installed)).toEqual(shipped);
  });
});
