import { send } from './send.js';

const [form, button, bar, status, details] = ['form', 'button', 'progress', 'output', 'dl'].map(
  (name) => document.querySelector(name),
);

function show(state, text, facts = {}) {
  button.disabled = state === 'busy';
  bar.hidden = state !== 'busy';
  status.className = state;
  status.textContent = text;
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  details.replaceChildren(
    ...Object.entries(facts).flatMap(([name, value]) => [
      element('dt', name),
      element('dd', value),
    ]),
  );
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
const exactly = (bytes) => `${bytes.toLocaleString('en')} bytes`;

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const [file] = form.elements.file.files;
  function showProgress(bytes) {
    bar.value = bytes / (file.size || 1);
    show('busy', `Sending ${file.name}: ${megabytes(bytes)} of ${megabytes(file.size)}`);
  }
  showProgress(0);
  try {
    if (file.size > 16 * 2 ** 30) throw new Error('It is larger than 16 GiB.');
    const stored = await send(location.href, file.stream(), showProgress);
    show('done', `The server opened ${file.name}, and its digest matches.`, {
      File: exactly(stored.bytes),
      Encrypted: exactly(stored.encryptedBytes),
      'Stored as': stored.file,
      'SHA-256': stored.sha256,
      "Server's peak memory": megabytes(stored.peakMemory),
    });
  } catch (error) {
    const outcome = error.mayHaveArrived
      ? 'was sent, but its delivery is not confirmed'
      : 'was not delivered';
    show('failed', `${file.name} ${outcome}. ${error.message}`);
  }
});
