// Makes the static site: node make-site.js FOLDER [TABLES]
import { Resvg } from '@resvg/resvg-js';
import crc32 from 'crc-32';
import { transformSync } from 'esbuild';
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { addNotices, bundle, compiled, inProject, makeEmpty } from './bundle.js';
import { hands, readDifferences, splitTables } from './split-tables.js';

const folder = resolve(process.argv[2]);
const tableFolder = process.argv[3];

/** @param {string} path From clients/web. */
const read = (path) => readFileSync(inProject(`clients/web/${path}`), 'utf8');

/** @param {Partial<typeof BUILT>} built */
const defining = (built) => ({ define: { BUILT: JSON.stringify(built), 'process.env.NODE_ENV': '"production"' } });

/** @type {(name: string, svg: string, width: number) => void} */
function writeIcon(name, svg, width) {
  const icon = new Resvg(svg, { background: '#7c2318', fitTo: { mode: 'width', value: width }, font: { loadSystemFonts: false } });
  writeFileSync(join(folder, name), icon.render().asPng());
}

/** What the site adds to the page's head. Its policy allows the one script that is inside it. */
function siteHead() {
  const script = transformSync(read('site/reload-on-failure.js'), { minify: true, format: 'iife', charset: 'utf8', target: 'es2022' }).code.trim();
  return `${read('site/head.html').replace('HASH', createHash('sha256').update(script).digest('base64'))}  <script>${script}</script>\n`;
}

function addPictures() {
  for (const name of ['WhiteKnight.svg', 'BlackBishop.svg']) copyFileSync(inProject(`share/xboard/${name}`), join(folder, name));
  const tiger = readFileSync(join(folder, 'BlackBishop.svg'), 'utf8');
  writeIcon('icon-192.png', tiger, 192);
  writeIcon('icon-512.png', tiger, 512);
  // A launcher may cut off all that lies outside a circle of 80% of the width.
  writeIcon('icon-maskable.png', tiger.replace('viewBox="0 0 100 100"', 'viewBox="-6 -6 112 112"'), 512);
}

/** Its name changes only when the weights do, so that most updates keep them. */
function addWeights() {
  const bytes = readFileSync(join(compiled, 'module.weights'));
  const name = `weights-${createHash('sha256').update(bytes).digest('hex').slice(0, 8)}.zst`;
  writeFileSync(join(folder, name), bytes);
  return { name, size: bytes.length, crc: crc32.buf(bytes) };
}

/**
 * Each script and style has a hash in its name, so that no cache can mix two versions.
 * @param {TableFile[]} tables
 * @param {typeof BUILT.weights} weights
 */
async function addPage(tables, weights) {
  const differences = tableFolder ? readDifferences(tableFolder) : {};
  /** @type {import('esbuild').BuildOptions} */
  const hashed = { outdir: folder, entryNames: '[name]-[hash]', assetNames: 'engine-[hash]', loader: { '.wasm': 'file', '.woff2': 'file', '.tsv': 'text' } };
  const [worker] = await bundle(['site/worker.js'], { ...hashed, ...defining({ tables, differences }) });
  const [partWorker] = await bundle(['site/part-worker.js'], hashed);
  const [name] = await bundle(['board3d/board3d.js'], { ...hashed, format: 'esm' });
  const board3d = { name, size: statSync(join(folder, name)).size };
  const [main] = await bundle(['site/main.js'], { ...hashed, format: 'esm', ...defining({ worker, partWorker, board3d, weights, tables, filesInWholeGame: hands.length }) });
  const [styles] = await bundle(['page/page.css'], { ...hashed, assetNames: 'font-[hash]' });
  // The engine starts to download before the page's script has arrived, but yields to it.
  const preload = `  <link rel="preload" href="${readdirSync(folder).find((name) => name.endsWith('.wasm'))}" as="fetch" fetchpriority="low">\n`;
  writeFileSync(join(folder, 'index.html'), read('page/index.html')
    .replace('main.js', main).replace('page.css', styles).replace('  <title>', (title) => siteHead() + title).replace('</head>', `${preload}$&`));
  writeFileSync(join(folder, 'manifest.json'), read('site/manifest.json'));
  return board3d;
}

/**
 * @param {typeof BUILT.board3d} board3d
 * @param {typeof BUILT.weights} weights
 */
async function addServiceWorker(board3d, weights) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile() && entry.name !== board3d.name && entry.name !== weights.name);
  const precache = files.map(({ name }) => {
    const hash = createHash('sha256').update(readFileSync(join(folder, name))).digest();
    return {
      url: name,
      // With no revision, a file that the page has just loaded may come from the browser's cache.
      revision: /-[A-Z0-9]{8}\./.test(name) ? null : hash.toString('hex', 0, 8),
      // The hash keeps a truncated engine out of the cache. Other files have none, since some hosts rewrite them.
      integrity: name.endsWith('.wasm') ? `sha256-${hash.toString('base64')}` : undefined,
    };
  });
  await bundle(['site/service-worker.js'], { outdir: folder, ...defining({ board3d, weights, precache }) });
}

try {
  makeEmpty(folder);
  const tables = tableFolder ? splitTables(tableFolder, folder) : [];
  addPictures();
  const weights = addWeights();
  await addServiceWorker(await addPage(tables, weights), weights);
  addNotices(folder, ['lit-html', '@fontsource/noto-sans-devanagari', 'three', 'idb', 'valibot', 'crc-32', 'idb-keyval', 'workbox-precaching']);
} catch (error) {
  console.error(`The site was not made: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
