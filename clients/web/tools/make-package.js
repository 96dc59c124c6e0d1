// Makes build/wasm, the engine's npm package.
import { chmodSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addNotices, bundle, compiled, inProject, makeEmpty } from './bundle.js';

/** An unsigned LEB128 number. @type {(number: number) => number[]} */
const leb128 = (number) => (number < 128 ? [number] : [128 | (number & 127), ...leb128(number >> 7)]);

/**
 * A WebAssembly module may end with sections of any content, which engine/load.js reads back by name.
 * @type {(name: string, content: Buffer) => Buffer}
 */
function customSection(name, content) {
  const body = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name), content]);
  return Buffer.concat([Buffer.from([0, ...leb128(body.length)]), body]);
}

const folder = inProject('build/wasm');
makeEmpty(folder);
cpSync(inProject('clients/web/engine/package'), folder, { recursive: true });
const [code, weights] = ['module.wasm', 'module.weights'].map((name) => readFileSync(join(compiled, name)));
writeFileSync(join(folder, 'baghchal.wasm'), Buffer.concat([code, customSection('weights', weights)]));
await bundle(['engine/baghchal.js'], { outdir: folder, banner: { js: '#!/usr/bin/env node' } });
chmodSync(join(folder, 'baghchal.js'), 0o755);
addNotices(folder);

const manifest = join(folder, 'package.json');
const version = readFileSync(join(compiled, 'version.txt'), 'utf8').trim();
writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version }, null, 2));
