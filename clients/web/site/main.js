// The page as a static site.
import { startPage } from '../page/start.js';
import { WorkerBackend } from './backend.js';
import { keepOffline, workOffline } from './offline.js';
import { tablesPanel } from './tables-panel.js';
import { Tables } from './tables.js';

const backend = new WorkerBackend();
const tables = new Tables(backend);
const opening = tables.open();

startPage(backend, async () => {
  const address = new URL(BUILT.solid, location.href).href;
  const solid = await import(address);
  keepOffline(address);
  return solid;
}, tablesPanel);

// On a slow connection, the engine must not have to share it.
await Promise.allSettled([backend.ready()]);
workOffline();
await opening;
tables.fetchSmall();
