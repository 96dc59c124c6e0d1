// The two hosts of the page, for the tests that run on both.
import { after, test } from 'node:test';
import { inProject } from '../tools/bundle.js';
import { serveFiles } from './file-server.js';
import { startBrowser, startServer } from './support.js';
import { newVisitor, visit } from './visit.js';

export const server = await startServer();
const browser = await startBrowser();
/** A run that names another build of the server is about that build alone. */
const hosts = process.env.BAGHCHAL_WEB ? { server } : { server, site: await serveFiles(inProject('build/site')) };
after(() => Promise.all([browser.close(), ...Object.values(hosts).map((host) => host.stop())]));

/** `body` gets a function that opens the page, with a hash and Playwright's options. */
export function testOnEach(name, body) {
  for (const [kind, { url }] of Object.entries(hosts)) {
    test(`${kind}: ${name}`, (context) =>
      body(async (hash = '', options = {}) => visit(await newVisitor(context, browser, url, options), `${url}#${hash}`)));
  }
}
