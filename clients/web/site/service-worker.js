// Keeps one version of the site for use offline. The tables are stored separately, and requests for them are left alone.
import { precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { board3dCache, dropOldBoard3d, isBoard3d, updateBoard3d } from './board3d-file.js';
import { dropOldWeights, updateWeights } from './weights-file.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites may add a query to a shared link, so the query is ignored.
precacheAndRoute(BUILT.precache, { ignoreURLParametersMatching: [/./] });
registerRoute(isBoard3d, new CacheFirst({ cacheName: board3dCache }));

// On a first visit the page stores the large files, after all that the first move needs.
worker.addEventListener('install', (event) => worker.registration.active && event.waitUntil(Promise.all([updateWeights(), updateBoard3d()])));
worker.addEventListener('activate', (event) => event.waitUntil(Promise.all([dropOldWeights(), dropOldBoard3d()]).then(() => worker.clients.claim())));
worker.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && worker.skipWaiting());
