import { run } from './run.js';

export default { test: async () => console.log(JSON.stringify(await run())) };
