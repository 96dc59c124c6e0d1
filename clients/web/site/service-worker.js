// Keeps one version of the site for use offline. The tables are stored separately, and survive an update.
import { precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { dropOldWeights, updateWeights } from './weights-file.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites may add a query to a shared link, so the query is ignored.
precacheAndRoute(BUILT.precache, { ignoreURLParametersMatching: [/./] });

// The 3D board is cached only once the user has chosen it. Users' browsers hold this cache, so its name must not change.
const board3d = new URL(BUILT.board3d, location.href).href;
const cacheName = `baghchal 3D ${worker.registration.scope}`;
registerRoute(board3d, new CacheFirst({ cacheName }));

async function cacheNewBoard3d() {
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).add(board3d);
}

async function dropOldBoard3d() {
  if (!(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (request.url !== board3d) await cache.delete(request);
}

worker.addEventListener('install', (event) => event.waitUntil(cacheNewBoard3d()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldBoard3d().then(() => worker.clients.claim())));
// On a first visit the page stores the weights, since it shows their progress.
worker.addEventListener('install', (event) => worker.registration.active && event.waitUntil(updateWeights()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldWeights()));
worker.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && worker.skipWaiting());
