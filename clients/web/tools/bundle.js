// What the build scripts share.
import { build } from 'esbuild';
import { copyFileSync, cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @param {string} path From the project's folder. */
export const inProject = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const compiled = inProject('build/wasm32');

/** @param {string} folder */
export function makeEmpty(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}

/**
 * Returns the name of the file that each entry point has become.
 * @param {string[]} entryPoints From clients/web.
 * @param {import('esbuild').BuildOptions} options
 */
export async function bundle(entryPoints, options) {
  const { metafile } = await build({
    absWorkingDir: inProject('clients/web'), entryPoints, bundle: true, minify: true, metafile: true,
    target: 'es2022', external: ['fs', 'path', 'crypto', 'node:*'], ...options, alias: { compiled, ...options.alias },
  });
  const outputs = Object.entries(metafile?.outputs ?? {});
  return entryPoints.map((entry) => basename(outputs.find(([, { entryPoint }]) => entryPoint === entry)?.[0] ?? entry));
}

/**
 * Copies the licences of the libraries inside the engine, and of some npm packages, into FOLDER/notices.
 * @param {string} folder
 * @param {string[]} packages
 */
export function addNotices(folder, packages = []) {
  cpSync(join(compiled, 'notices'), join(folder, 'notices'), { recursive: true, dereference: true });
  for (const name of packages) {
    const home = inProject(`clients/web/node_modules/${name}`);
    const [licence] = readdirSync(home).filter((file) => /^LICEN[CS]E/.test(file));
    copyFileSync(join(home, licence), join(folder, 'notices', `${basename(name)}.txt`));
  }
}
