// The 3D board's file, and its copy in the browser. The page and the service worker both use this.
import { savesData } from './download.js';

export const board3dAddress = new URL(BUILT.board3d.name, location.href).href;

/** Users' browsers hold this cache, so its name must not change. */
export const board3dCache = `baghchal 3D ${new URL('.', location.href)}`;

/** The page may add a fragment to the address. @param {{url: string | URL}} request */
export const isBoard3d = ({ url }) => String(url).split('#')[0] === board3dAddress;

export const storeBoard3d = async () => (await caches.open(board3dCache)).add(board3dAddress);

/** Lets a new version of the site work offline as fully as the one that it replaces. */
export async function updateBoard3d() {
  if (!savesData() || (await caches.has(board3dCache))) await storeBoard3d();
}

export async function dropOldBoard3d() {
  if (!(await caches.has(board3dCache))) return;
  const cache = await caches.open(board3dCache);
  for (const request of await cache.keys()) if (!isBoard3d(request)) await cache.delete(request);
}
