import { run } from './run.js';

run().then((response) => console.log(JSON.stringify(response)));
