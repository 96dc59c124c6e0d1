// Downloads one part of the tables, checks it and stores it. A page would hold its copies of many parts until it next
// collects garbage, but a worker's memory is freed as it ends.
import { buf as crc32 } from 'crc-32';
import { set } from 'idb-keyval';
import { download, DownloadError } from './download.js';
import { openParts, throwStorageError } from './table-database.js';
import { addressOf } from './table-files.js';

/** @param {TablePart} part */
async function store({ name, size, crc }) {
  const bytes = await download(addressOf(name), { cache: 'no-store', onProgress: (arrived) => postMessage({ arrived }) });
  if (bytes.length !== size || crc32(bytes) !== crc) throw new DownloadError('damaged');
  await set(name, new Blob([bytes]), openParts()).catch(throwStorageError);
}

/** @param {MessageEvent<TablePart>} message */
onmessage = ({ data }) => store(data).then(
  () => postMessage({ isStored: true }),
  (error) => postMessage({ code: error instanceof DownloadError ? error.code : null }));
