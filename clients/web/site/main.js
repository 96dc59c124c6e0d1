// The page as a static site.
import { ask } from '../page/engine/api.js';
import { expiryPanel } from '../page/library/persistence.js';
import { startPage } from '../page/start.js';
import { WorkerBackend } from './backend.js';
import { BlockSupply } from './block-supply.js';
import { board3dAddress, storeBoard3d } from './board3d-file.js';
import { savesData } from './download.js';
import { OfflineCopy } from './offline.js';
import { ProvingBackend } from './proving-backend.js';
import { tablesPanel } from './tables-panel.js';
import { Tables } from './tables.js';
import { followUpdates } from './updates.js';

/** @import { Extra } from './offline.js' */

const backend = new WorkerBackend();
const supply = BUILT.tables.length > 0 ? new BlockSupply(backend) : null;
const tables = new Tables(backend);
const opening = tables.open();

/** @type {Extra} */
const weights = { ...BUILT.weights, label: 'offline.weights', store: () => backend.weights.store() };
/** @type {Extra} */
const board3d = { ...BUILT.board3d, label: 'offline.board3d', store: storeBoard3d };
const offlineCopy = new OfflineCopy([weights, board3d]);
backend.onWeights = () => offlineCopy.add(weights);

startPage(supply ? new ProvingBackend(backend, supply) : backend, async (fragment) => {
  const loaded = await import(board3dAddress + fragment);
  offlineCopy.add(board3d);
  return loaded;
}, (rules) => [offlineCopy.panel(), expiryPanel(), tablesPanel(rules)]);
followUpdates();

// Download nothing else until the engine answers, since the connection may be slow.
await ask('info', {});
if (!savesData()) backend.weights.load().then(() => supply?.fetchIndexes());
offlineCopy.make();
await opening;
tables.resume();
