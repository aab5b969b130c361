import { run } from './run.js';

async function inPage() {
  try {
    return { page: await run() };
  } catch ({ code, message }) {
    await import('nttkit/fallback');
    return { failure: { code, message }, page: await run() };
  }
}

const inWorker = new Promise((resolve, reject) => {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }) => resolve(data));
  worker.addEventListener('error', ({ message }) => reject(new Error(`worker: ${message}`)));
});

Promise.all([inPage(), inWorker])
  .then(([result, worker]) => ({ ...result, worker }))
  .catch((error) => ({ error: String(error) }))
  .then((result) => (document.querySelector('output').textContent = JSON.stringify(result)));
