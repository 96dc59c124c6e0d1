// Installs the service worker, and moves on to a new version of the site.
import { showNotice } from '../page/frame/notice.js';

const wasControlled = Boolean(navigator.serviceWorker?.controller);

/** Returns whether the installation has succeeded. @type {(worker: ServiceWorker) => Promise<boolean>} */
const finishInstalling = (worker) => new Promise((resolve) => {
  worker.addEventListener('statechange', () => worker.state === 'installing' || resolve(worker.state !== 'redundant'));
});

/** Rejects unless all that the service worker keeps is then stored. */
export async function install() {
  const registration = await navigator.serviceWorker.register('service-worker.js');
  if (!registration.active && registration.installing) await finishInstalling(registration.installing);
  if (!registration.active && !registration.waiting) throw new Error('The service worker was not installed');
  if (await caches.match('index.html', { ignoreSearch: true })) return;
  // Another site on this host has emptied the caches, and only a new installation fills them.
  await registration.unregister();
  if (wasControlled) location.reload(); // While a page uses the old worker, registering merely revives it.
  throw new Error('The offline copy is gone');
}

export async function followUpdates() {
  if (!navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.ready;
  // The new version deletes the old one's files, so the page must reload. Its state is stored, and survives.
  const reloadOnUpdate = () => navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  const update = () => registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
  async function offerUpdate() {
    const isInstalled = registration.installing && await finishInstalling(registration.installing);
    if (!isInstalled || !navigator.serviceWorker.controller) return;
    reloadOnUpdate();
    showNotice('new version', { action: { key: 'update', act: update } });
  }
  if (registration.waiting && navigator.serviceWorker.controller) {
    reloadOnUpdate();
    update();
  }
  offerUpdate();
  registration.addEventListener('updatefound', offerUpdate);

  // An installed app may stay open for weeks, and a dropped connection may have stopped an update.
  const check = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener('visibilitychange', check);
  addEventListener('online', check);
}
