'use client';
import { seal } from 'nttkit/seal';
import { useActionState } from 'react';
import { info } from './info.js';

async function send(_, form) {
  const publicKey = await (await fetch('/api/notes')).arrayBuffer();
  const body = await seal(publicKey, new TextEncoder().encode(form.get('note')), { info });
  return (await fetch('/api/notes', { method: 'POST', body })).text();
}

export default function Page() {
  const [answer, action] = useActionState(send, '');
  return (
    <form action={action}>
      <h1>A sealed note</h1>
      <p>
        <label>
          Note <input name="note" required />
        </label>{' '}
        <button>Seal and send</button>
      </p>
      <output>{answer}</output>
    </form>
  );
}
