// Keeps one version of the site for use offline. The tables are stored apart, and outlast it.
import { precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// A shared link may come back with anything after its "?".
precacheAndRoute(BUILT.precache, { ignoreURLParametersMatching: [/./] });

// The 3D board is kept only for those who have chosen it.
const solid = new URL(BUILT.solid, location.href).href;
const cacheName = `baghchal 3D ${worker.registration.scope}`;
registerRoute(solid, new CacheFirst({ cacheName }));

async function renewSolid() {
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).add(solid);
}

async function dropOldSolid() {
  if (!(await caches.has(cacheName))) return;
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (request.url !== solid) await cache.delete(request);
}

worker.addEventListener('install', (event) => event.waitUntil(renewSolid()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOldSolid().then(() => worker.clients.claim())));
worker.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && worker.skipWaiting());
