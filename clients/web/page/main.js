// The page as baghchal-web serves it. The static site starts from ../site/main.js instead.
import { server } from './engine/server.js';
import { startPage } from './start.js';

startPage(server, (fragment) => import(new URL(`board3d.js${fragment}`, location.href).href));
