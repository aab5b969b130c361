// A real peer: the TLS server of Node 26, on OpenSSL, which this test starts on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { withBackend } from 'nttkit/backends';
import * as groups from 'nttkit/tls';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { flipBit } from '../support/data.ts';
import { node26, openssl } from '../support/environment.ts';
import { backends } from '../support/probe.ts';
import {
  MESSAGE,
  RECORD,
  clientHello,
  decryptFirst,
  handshakeRecord,
  keyShareOf,
  records,
} from './client.ts';

const SERVER = `
  const [pem, ecdhCurve] = [process.env.PEM, process.env.GROUPS];
  const server = require('node:tls').createServer({ key: pem, cert: pem, ecdhCurve });
  server.listen(0, '127.0.0.1', () => console.log(server.address().port));
  process.stdin.on('end', () => process.exit()).resume();`;

describe.skipIf(!node26 || !openssl)("OpenSSL's TLS 1.3 server", () => {
  let server, port;

  beforeAll(async () => {
    const request = 'req -x509 -newkey ed25519 -noenc -keyout - -subj /CN=localhost -quiet';
    const PEM = execFileSync(openssl, request.split(' '), { encoding: 'utf8' });
    const env = {
      ...process.env,
      PEM,
      GROUPS: Object.keys(groups).join(':'),
      NO_COLOR: '1',
      FORCE_COLOR: undefined,
    };
    server = spawn(node26, ['-e', SERVER], { env, stdio: ['pipe', 'pipe', 'inherit'] });
    port = Number(await once(server.stdout, 'data'));
  });
  afterAll(() => server?.kill());

  describe.each(Object.keys(groups))('%s', (name) => {
    test.each(backends)('encrypts under the secret that we get on %s', async (backend) => {
      const { group, offer } = await withBackend(groups[name], backend);
      const client = offer();
      const hello = clientHello(group, client.message);
      const socket = connect(port, '127.0.0.1');
      onTestFinished(() => void socket.destroy());
      socket.write(handshakeRecord(hello));
      const incoming = records(socket);

      const { type, body: serverHello } = (await incoming.next()).value;
      expect([type, serverHello[0]]).toEqual([RECORD.handshake, MESSAGE.serverHello]);
      const reply = keyShareOf(serverHello);
      expect(reply.group).toBe(group);
      const secret = client.finish(reply.share);

      const { value: record } = await incoming.next();
      expect(record.type).toBe(RECORD.encrypted);
      const plain = decryptFirst(record, secret, [hello, serverHello]);
      expect([plain[0], plain.at(-1)]).toEqual([MESSAGE.encryptedExtensions, RECORD.handshake]);
      expect(() => decryptFirst(record, flipBit(secret, 0), [hello, serverHello])).toThrow(
        /authenticate/,
      );
    });
  });
});
