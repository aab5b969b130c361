// No bundler may drop this import, though it binds no name.
// oxlint-disable-next-line import/no-unassigned-import
import 'nttkit/fallback';
import { run } from './run.js';

run()
  .catch((error) => ({ error: String(error) }))
  .then(postMessage);
