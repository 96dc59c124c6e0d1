// Runs tests of the page on its two hosts: baghchal-web, and the static site.
import { after, test } from 'node:test';
import { inProject } from '../tools/bundle.js';
import { serveFiles } from './file-server.js';
import { startHeadlessShell } from './support.js';
import { startServer } from './web-server.js';
import { newVisitor, visit } from './visit.js';

const [server, site, browser] = await Promise.all([startServer(), serveFiles(inProject('build/site')), startHeadlessShell()]);
after(() => Promise.all([browser.close(), server.stop(), site.stop()]));
export { server };

/** Runs in the page. Until then, the site's engine answers differently from the server's. */
async function weightsAreStored() {
  while (!(await caches.keys()).some((name) => name.includes('weights'))) await new Promise((resolve) => setTimeout(resolve, 20));
}

/** `body` gets a function that opens the page, with a hash and Playwright's options. */
function testOn(host, name, body) {
  const { url } = { server, site }[host];
  const skip = host === 'site' && Boolean(process.env.BAGHCHAL_WEB) && '$BAGHCHAL_WEB is set, so this run tests only that server';
  test(`${host}: ${name}`, { skip }, (context) => body(async (hash = '', options = {}) => {
    const page = await visit(await newVisitor(context, browser, url, options), `${url}#${hash}`);
    if (host === 'site') await page.evaluate(weightsAreStored);
    return page;
  }));
}

/** For what is the same code on both hosts. It runs on the server, and `npm run test-slow` repeats it on the site. */
export const testPage = (name, body) => testOn(process.env.BAGHCHAL_HOST ?? 'server', name, body);

/** For what depends on the host, such as the way to the engine or the address of a file. */
export const testOnEach = (name, body) => ['server', 'site'].forEach((host) => testOn(host, name, body));

/** For a test that changes the server's answers. */
export const testOnServer = (name, body) => testOn('server', name, body);
