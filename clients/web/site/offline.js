// The page's side of the service worker: it installs it, and moves on to a new version.
import { Workbox } from 'workbox-window';
import { showNotice } from '../page/frame/notice.js';

const workbox = new Workbox('service-worker.js');

export async function workOffline() {
  // Browsers allow a service worker only over HTTPS, or on localhost.
  if (!navigator.serviceWorker) return;
  workbox.addEventListener('waiting', ({ wasWaitingBeforeRegister }) => {
    // The new version deletes the old one's files, so the page must reload. Its state is stored, and survives.
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    const update = () => workbox.messageSkipWaiting();
    if (wasWaitingBeforeRegister) update();
    else showNotice('new version', { action: { key: 'update', act: update } });
  });
  const registration = await workbox.register().catch(() => null);
  // An installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || registration?.update().catch(() => {}));
}

/**
 * Caches a file that may have been loaded before the service worker was installed.
 * @param {string} address
 */
export async function keepOffline(address) {
  const registration = await navigator.serviceWorker?.ready;
  registration?.active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache: [address] } });
}
