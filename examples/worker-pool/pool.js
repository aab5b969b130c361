import { Worker } from 'node:worker_threads';

/** Gives a function that hands a ciphertext to the least busy thread. A crash ends the process. */
export function createPool(size, secretKey) {
  const threads = Array.from({ length: size }, () => {
    const worker = new Worker(new URL('worker.js', import.meta.url), { workerData: { secretKey } });
    // A thread answers in the order in which it was asked.
    const waiting = [];
    worker.on('message', (answer) => waiting.shift()({ ...answer, thread: worker.threadId }));
    return { worker, waiting };
  });
  return (cipherText) => {
    // Threads that are equally busy take turns.
    threads.push(threads.shift());
    const { worker, waiting } = threads.reduce((a, b) =>
      b.waiting.length < a.waiting.length ? b : a,
    );
    // A Buffer may be a view of a larger pool, all of which would be sent.
    const copy = new Uint8Array(cipherText);
    worker.postMessage(copy, [copy.buffer]);
    return new Promise((resolve) => waiting.push(resolve));
  };
}
