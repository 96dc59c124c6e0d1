// The site's engine. Its first message has the compiled code and the tables, and the engine reads the rest.
import createModule from 'compiled/module.js';
import { Host, pauseInWorker } from '../engine/host.js';
import { mountBlobs } from './blob-files.js';

const host = new Host((message) => postMessage(message), pauseInWorker);
host.post(BUILT.tables.map(({ name }) => name));

/** @param {MessageEvent<{wasmBinary: Uint8Array, tables: Map<string, Blob>}>} first */
onmessage = async ({ data: { wasmBinary, tables } }) => {
  onmessage = ({ data }) => host.post(data);
  try {
    const module = await createModule({ wasmBinary });
    mountBlobs(module.FS, '/tables', tables);
    for (const [name, base64] of Object.entries(BUILT.differences)) {
      module.FS.writeFile(`/tables/${name}`, Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    }
    throw new Error(await module.serveQuestions(host, '/tables'));
  } catch (error) {
    reportError(error); // A rejected promise would not fire the worker's error event.
  }
};
