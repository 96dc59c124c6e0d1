// The engine as one script, for a Web Worker or for Node.js.
import { runInNode } from './in-node.js';
import { runInWorker } from './in-worker.js';

if ('importScripts' in globalThis) runInWorker();
else runInNode();
