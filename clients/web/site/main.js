// The page as a static site.
import { startPage } from '../page/start.js';
import { WorkerBackend } from './backend.js';
import { savesData } from './download.js';
import { keepOffline, workOffline } from './offline.js';
import { tablesPanel } from './tables-panel.js';
import { Tables } from './tables.js';

const backend = new WorkerBackend();
const tables = new Tables(backend);
tables.open();

startPage(backend, async () => {
  const address = new URL(BUILT.board3d, location.href).href;
  const board3d = await import(address);
  keepOffline(address);
  return board3d;
}, tablesPanel);

// Download nothing else until the engine has arrived, since the connection may be slow.
await Promise.allSettled([backend.ready()]);
if (!savesData()) backend.weights.load();
workOffline();
