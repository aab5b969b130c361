// Every scheme and kernel on every backend, beside X.
import { diffieHellman, generateKeyPairSync } from 'node:crypto';
import { backends } from '../support/probe.ts';
import { apiCases } from './api-cases.ts';
import { cCases } from './c-cases.ts';
import { assertSame, measure } from '../../packages/timing/harness.ts';
import { CYCLES, FLOORS, addSums } from './sums.ts';
import { X } from './targets.ts';

function x25519Case() {
  const [alice, bob] = [generateKeyPairSync('x25519'), generateKeyPairSync('x25519')];
  const keys = { privateKey: alice.privateKey, publicKey: bob.publicKey };
  const expected = diffieHellman({ privateKey: bob.privateKey, publicKey: alice.publicKey });
  return {
    id: X,
    run(count) {
      for (let i = 0; i < count; i++) assertSame(diffieHellman(keys), expected);
    },
  };
}

export async function measureOwn(rounds, only) {
  const cases = [];
  for (const backend of backends) cases.push(...(await apiCases(backend)), ...cCases(backend));
  const chosen = cases.filter(({ id }) => new RegExp(only).test(id));
  return addSums(await measure([x25519Case(), ...chosen], { rounds }), { ...CYCLES, ...FLOORS });
}
