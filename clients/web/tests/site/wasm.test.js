// The engine for other people's pages: build/wasm, as a Web Worker, under Node.js and as a package.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { inProject } from '../../tools/bundle.js';
import { nativeEngine, positions, search, startProgram, startWorker, wasmEngine } from '../engines.js';
import { serveFiles } from '../file-server.js';
import { scratchFolder, startHeadlessShell } from '../support.js';
import { newVisitor, sees } from '../visit.js';

const [host, browser] = [await serveFiles(dirname(wasmEngine)), await startHeadlessShell()];
after(() => Promise.all([browser.close(), host.stop()]));

const run = (program, args, options = {}) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });

const starters = { 'Node.js': () => startProgram(wasmEngine), 'a worker': () => startWorker(browser, host.url) };
for (const [name, start] of Object.entries(starters)) {
  test(`in ${name} it searches exactly as the native engine does`, async (context) => {
    const [native, wasm] = [startProgram(nativeEngine), await start()];
    context.after(() => Promise.all([native.stop(), wasm.stop()]));
    for (const fen of positions(20)) {
      for (const limits of ['depth 7', 'nodes 30000']) {
        assert.deepEqual((await search(wasm, fen, limits)).lines, (await search(native, fen, limits)).lines);
      }
    }
  });

  test(`in ${name} it listens while it searches`, async (context) => {
    const engine = await start();
    context.after(engine.stop);
    await engine.ask(['position startpos', 'go infinite'], 'info depth 8');
    assert.ok(!(await engine.ask(['isready'], 'readyok')).some((line) => line.startsWith('bestmove')));
    assert.match((await engine.ask(['stop'], 'bestmove')).at(-1), /^bestmove [a-e][1-5]/);
  });
}

test('at the end of its input it finishes the search', () => {
  assert.match(run(process.execPath, [wasmEngine], { input: 'position startpos\r\ngo depth 9' }), /info depth 9 .*\nbestmove /);
});

test('baghchal-match runs it, and gets the same games as from the native engine', (context) => {
  const gamesOf = (engine) => {
    const cwd = scratchFolder(context);
    run(inProject('build/baghchal-match'), ['--engine', engine, 'name=a', '--engine', nativeEngine, 'name=b', '--depth', '4', '--games', '2', '--out', 'match'],
      { cwd, env: { ...process.env, BAGHCHAL_TABLES: 'none' } });
    return readFileSync(join(cwd, 'match/games.pgn'), 'utf8').replace(/^\[.*\n|\{[^}]*\}/gm, '').trim().split(/\s+/);
  };
  const games = gamesOf(`node ${wasmEngine}`);
  assert.ok(games.length > 40);
  assert.deepEqual(games, gamesOf(nativeEngine));
});

async function showsAMove(context, url) {
  const page = await (await newVisitor(context, browser, url)).newPage();
  await page.goto(url);
  await sees(page, '#move', /^[a-e][1-5][a-e][1-5]$/);
}

async function namesAMove(context, folder) {
  const site = await serveFiles(folder);
  context.after(site.stop);
  await showsAMove(context, site.url);
}

for (const page of ['docs/examples/page.html', 'tests/data/release-2/wasm/page.html']) {
  test(`${page} works`, async (context) => {
    const folder = scratchFolder(context);
    for (const name of ['baghchal.js', 'baghchal.wasm']) copyFileSync(join(dirname(wasmEngine), name), join(folder, name));
    cpSync(inProject(page), join(folder, 'index.html'));
    await namesAMove(context, folder);
  });
}

test('the .wasm is found under another name, also when a service worker serves the script from its cache', async (context) => {
  const folder = scratchFolder(context);
  cpSync(dirname(wasmEngine), folder, { recursive: true });
  // A bundler renames it in this way.
  renameSync(join(folder, 'baghchal.wasm'), join(folder, 'renamed.wasm'));
  writeFileSync(join(folder, 'index.mjs'), readFileSync(join(folder, 'index.mjs'), 'utf8').replace('baghchal.wasm', 'renamed.wasm'));
  writeFileSync(join(folder, 'keeper.js'), `
    oninstall = (event) => event.waitUntil(caches.open('all').then((cache) => cache.add('baghchal.js')));
    onactivate = () => clients.claim();
    onfetch = (event) => event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));`);
  const site = await serveFiles(folder);
  context.after(site.stop);
  const page = await (await newVisitor(context, browser, site.url)).newPage();
  await page.goto(`${site.url}package.json`);
  const replyOf = (start) => page.evaluate(`(async () => {
    const engine = ${start};
    engine.postMessage('isready');
    return new Promise((resolve) => (engine.onmessage = engine.onerror = (event) => resolve(event.data ?? event.message)));
  })()`);

  assert.equal(await replyOf('new Worker("baghchal.js#renamed.wasm", { name: "my engine" })'), 'readyok');
  await page.evaluate(() => navigator.serviceWorker.register('keeper.js'));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.equal(await replyOf('(await import("./index.mjs")).startEngine()'), 'readyok');
  assert.equal(await replyOf('new Worker("baghchal.js", { name: "renamed.wasm" })'), 'readyok');
});

test('the package’s errors have a code, and its messages are still only lines', async (context) => {
  const site = await serveFiles(dirname(wasmEngine));
  context.after(site.stop);
  const page = await browser.newPage();
  context.after(() => page.close());
  await page.goto(`${site.url}package.json`);
  const firstEvent = (type) => page.evaluate(async ([address, name]) => {
    const engine = (await import(address)).startEngine();
    const lines = [];
    engine.onmessage = ({ data }) => lines.push(data);
    engine.postMessage('position startpos moves a1');
    const event = await new Promise((resolve) => engine.addEventListener(name, resolve));
    engine.terminate();
    return { code: event.code, arguments: event.arguments, lines };
  }, [`${site.url}index.mjs`, type]);

  const { lines, ...refusal } = await firstEvent('refusal');
  assert.deepEqual(refusal, { code: 'point_occupied', arguments: { point: 'a1' } });
  assert.match(lines.at(-1), /^info string error: /);
  for (const missing of ['baghchal.wasm', 'baghchal.js']) {
    site.intercept = (name, bytes, response) => name === missing && response.writeHead(404).end();
    assert.deepEqual(await firstEvent('error'), { code: 'engine_not_loaded', arguments: {}, lines: [] }, missing);
  }
});

test('the manual shows its page as it is', () => {
  const example = readFileSync(inProject('docs/examples/page.html'), 'utf8');
  const pages = readdirSync(inProject('docs')).filter((name) => name.endsWith('.md'));
  assert.ok(pages.some((name) => readFileSync(inProject(`docs/${name}`), 'utf8').includes(example)));
});

/** Each command and export of a package.json, and each condition of an export. */
const namesIn = (value, prefix) =>
  (typeof value === 'string' ? [] : Object.entries(value).flatMap(([key, inner]) => [`${prefix} ${key}`, ...namesIn(inner, `${prefix} ${key}`)]));

for (const release of [2, 3]) {
  test(`the package keeps the name, the command and the exports of release ${release}`, () => {
    const [was, is] = [inProject(`tests/data/release-${release}/wasm`), dirname(wasmEngine)].map((folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')));
    assert.equal(is.name, was.name);
    for (const field of ['bin', 'exports']) assert.deepEqual(namesIn(was[field], field).filter((name) => !namesIn(is[field], field).includes(name)), []);
  });
}

/** Returns the folder of a new project that has the package installed. */
function newProject(context) {
  const cwd = scratchFolder(context);
  const archive = run('npm', ['pack', dirname(wasmEngine)], { cwd }).trim();
  run('npm', ['install', '--offline', '--no-audit', '--prefix', '.', `./${archive}`], { cwd });
  return cwd;
}

test('under Node.js, startEngine answers, refuses with a code, and lets the program end once it is idle', (context) => {
  const cwd = newProject(context);
  const program = readFileSync(inProject('tests/data/release-3/wasm/node.mjs'), 'utf8');
  const output = () => run(process.execPath, ['--input-type=module'], { cwd, input: program });
  assert.match(output(), /^refusal point_occupied$[^]*^info depth 8 .*\nbestmove /m);
  rmSync(join(cwd, 'node_modules/baghchal-engine/baghchal.wasm'));
  assert.equal(output(), 'error engine_not_loaded\n');
});

test('it works under `vite dev` of Vite 7, and after `vite build`, with no configuration', async (context) => {
  const root = newProject(context);
  cpSync(inProject('tests/data/release-2/wasm/use.mts'), join(root, 'use.mts'));
  writeFileSync(join(root, 'index.html'), '<b id="move"></b><script type="module" src="use.mts"></script>');
  const vite = inProject('clients/web/node_modules/.bin/vite');
  const server = spawn(vite, ['dev', '--host', '127.0.0.1'], { cwd: root, env: { ...process.env, NO_COLOR: '1' } });
  context.after(() => server.kill());
  let url;
  for await (const line of createInterface(server.stdout)) if ((url = line.match(/http:\S+/)?.[0])) break;
  await showsAMove(context, url);
  run(vite, ['build', '--base', './'], { cwd: root });
  await namesAMove(context, join(root, 'dist'));
});

test('npm pack makes a package with a command, a module and types', async (context) => {
  const cwd = newProject(context);
  assert.match(run(join(cwd, 'node_modules/.bin/baghchal-engine'), [], { input: 'bci\n' }), /bciok/);

  cpSync(inProject('tests/data/release-2/wasm/use.mts'), join(cwd, 'use.mts'));
  cpSync(inProject('tests/data/release-3/wasm/codes.mts'), join(cwd, 'codes.mts'));
  run(inProject('clients/web/node_modules/.bin/tsc'), ['--strict', '--skipDefaultLibCheck', '--module', 'nodenext', 'use.mts', 'codes.mts'], { cwd });
  writeFileSync(join(cwd, 'index.html'), `<b id="move"></b>
    <script type="importmap">{"imports": {"baghchal-engine": "./node_modules/baghchal-engine/index.mjs"}}</script>
    <script type="module" src="use.mjs"></script>`);
  await namesAMove(context, cwd);
});
