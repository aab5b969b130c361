import { importKey } from 'nttkit/keys';
import { MOST_BYTES, info, sha256, suiteFor } from './protocol.js';

async function ask(path, options) {
  const response = await fetch(path, options);
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}

async function send(file) {
  if (file.size > MOST_BYTES) throw new Error(`It is larger than ${MOST_BYTES / 2 ** 20} MiB.`);
  const key = await importKey(await ask('/public.pem'));
  const suite = suiteFor(key);
  const publicKey = await suite.DeserializePublicKey(key.publicKey);

  const contents = new Uint8Array(await file.arrayBuffer());
  const { encapsulatedSecret, ciphertext } = await suite.Seal(publicKey, contents, { info });
  const body = new Blob([encapsulatedSecret, ciphertext]);
  const digest = await ask('/files', { method: 'POST', body });
  if (digest !== (await sha256(contents))) throw new Error('The server read something else.');
  return {
    Key: key.algorithm,
    File: `${file.size} bytes`,
    Sealed: `${body.size} bytes`,
    'SHA-256': digest,
  };
}

const [form, button, status, details] = ['form', 'button', 'output', 'dl'].map((name) =>
  document.querySelector(name),
);

function show(state, text, facts = {}) {
  button.disabled = state === 'busy';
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

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const [file] = form.elements.file.files;
  show('busy', `Sending ${file.name}…`);
  try {
    show('done', `The server opened ${file.name}, and its digest matches.`, await send(file));
  } catch (error) {
    show('failed', `${file.name} was not delivered. ${error.message}`);
  }
});
