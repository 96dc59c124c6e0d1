// Makes build/wasm, the engine's npm package.
import { chmodSync, copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addNotices, bundle, compiled, inProject, makeEmpty } from './bundle.js';

const folder = inProject('build/wasm');
makeEmpty(folder);
cpSync(inProject('clients/web/engine/package'), folder, { recursive: true });
copyFileSync(join(compiled, 'module.wasm'), join(folder, 'baghchal.wasm'));
await bundle(['engine/baghchal.js'], { outdir: folder, banner: { js: '#!/usr/bin/env node' } });
chmodSync(join(folder, 'baghchal.js'), 0o755);
addNotices(folder);

const manifest = join(folder, 'package.json');
const version = readFileSync(join(compiled, 'version.txt'), 'utf8').trim();
writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, 'utf8')), version }, null, 2));
