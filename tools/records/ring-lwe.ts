import { familyOf } from './algorithm.ts';
import type { Algorithm } from './algorithm.ts';
import { open, secret } from './describe.ts';
import type { Operation } from './describe.ts';
import { kernel, probeOf } from './probe.ts';

function encryption(scheme: string, n: number, q: number): Algorithm {
  const packed = (n * Math.ceil(Math.log2(q))) / 8;
  const [publicKey, cipherText] = [open(packed + 32), open(2 * packed)];
  const [secretKey, message, random] = [
    secret(packed),
    secret(n / 8),
    secret(32, { random: true }),
  ];
  const step = (
    name: string,
    inputs: Operation['inputs'],
    outputs: Operation['outputs'],
  ): Operation => ({
    name: `${scheme}_${name}`,
    step: name,
    call: `ring_lwe_${name}`,
    parameters: `&${scheme.toUpperCase()}`,
    inputs,
    outputs,
    stack: 8192,
  });
  const operations = [
    step('keygen', { seed: random }, { publicKey, secretKey }),
    step('encrypt', { publicKey, message, coins: random }, { cipherText }),
    step('decrypt', { cipherText, secretKey }, { message }),
  ];
  return {
    name: scheme,
    kind: 'encryption',
    status: 'study',
    entry: 'ring-lwe',
    wrapper: 'research/ring-lwe',
    operations,
    constants: { q },
  };
}

export const ringLwe = familyOf({
  name: 'ring_lwe',
  firstUse: ['ring_lwe_p1_keygen', 'ring_lwe_p1_encrypt', 'ring_lwe_p1_decrypt'],
  headers: ['src/research/ring_lwe/ring_lwe.h'],
  // The Knuth-Yao sampler is for study.
  variableTime: true,
  algorithms: [encryption('ring_lwe_p1', 256, 7681), encryption('ring_lwe_p2', 512, 12289)],
});

const ringLweProbe = probeOf(
  ringLwe,
  ['ring_lwe_p1', 'ring_lwe_p2'].flatMap((scheme) => {
    const parameters = `&${scheme.toUpperCase()}`;
    return [
      kernel(
        `${scheme}_gaussian`,
        { key: 32 },
        { samples: 8192 },
        { call: 'gaussian', parameters },
      ),
      kernel(`${scheme}_walk`, { bits: 64 }, { sample: 2, used: 4 }, { call: 'walk', parameters }),
    ];
  }),
);

export const families = [ringLwe];
export const probes = [ringLweProbe];
