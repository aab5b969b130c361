// Our API beside AWS-LC and tfhe-ntt, which native/ calls with no JavaScript between. That program
// takes its turns in the same rounds, on the same core, and times itself.
import { execFileSync, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as nttkit from 'nttkit';
import { withBackend } from 'nttkit/backends';
import * as mlDsa from 'nttkit/ml-dsa';
import * as tls from 'nttkit/tls';
import { isInstalled } from '../../tools/build/targets.ts';
import { ROOT } from '../../tools/project.ts';
import { cycleCase } from '../../packages/timing/cases.ts';
import { batchCycleCase } from './batch.ts';
import { measureChosen, vectorBackends } from './choose.ts';
import { NATIVE_PEER } from './ratios.ts';
import { ringCase } from './ring.ts';
import { SIGNATURE_STEPS, signatureCase } from './signatures.ts';

const CYCLES = [
  ...['512', '768', '1024', '768_x25519', '768_p256', '1024_p384'].map((set) => `ml_kem${set}`),
  'X25519MLKEM768',
  'SecP256r1MLKEM768',
  'SecP384r1MLKEM1024',
];

const RINGS = [
  [1024, 12289n],
  [4096, 1073479681n],
  [4096, 1125899903827969n],
  [4096, 4611686018425815041n],
  [1024, 2n ** 32n],
  [1024, 2n ** 64n],
];

const onBackend = (scheme, make) => async (id, backend) =>
  make(id, await withBackend(scheme, backend));

/** Each is a row, the peer's case, and a function from an id and a backend to ours. */
const ROWS = [
  ...CYCLES.map((name) => [`${name} cycle`, name, onBackend(nttkit[name] ?? tls[name], cycleCase)]),
  ...['ml_kem768', 'ml_kem768_x25519'].map((name) => [
    `${name} cycle in batches`,
    name,
    onBackend(nttkit[name], batchCycleCase),
  ]),
  ...['ml_dsa44', 'ml_dsa65', 'ml_dsa87'].flatMap((name) =>
    SIGNATURE_STEPS.map((step) => [
      `${name} ${step}`,
      `${name} ${step}`,
      onBackend(mlDsa[name], (id, scheme) => signatureCase(id, scheme, step)),
    ]),
  ),
  ...RINGS.map(([n, q]) => [
    `product, n = ${n}, q = ${q}`,
    `product ${n} ${q}`,
    (id, backend) => ringCase(id, { n, q }, backend),
  ]),
];

function buildPeer() {
  if (!isInstalled('cargo')) throw new Error("the part `native` needs Rust's cargo on the path");
  const target = join(ROOT, 'build/native-peers');
  const manifest = join(ROOT, 'test/bench/native/Cargo.toml');
  const flags = ['--release', '--locked', '--manifest-path', manifest, '--target-dir', target];
  execFileSync('cargo', ['build', ...flags], { stdio: [0, 2, 2] });
  return join(target, 'release/native-peers');
}

/** Keeps this process and its new children on one core, until the returned function is called. */
function pinToOneCore() {
  if (!isInstalled('taskset')) {
    console.log('\nThere is no taskset, so the two sides may run on different cores.');
    return () => {};
  }
  const taskset = (...cores) =>
    execFileSync('taskset', ['-acp', ...cores, `${process.pid}`], { encoding: 'utf8' });
  const [allowed, first] = /(\d+)[\d,-]*$/m.exec(taskset());
  taskset(first);
  return () => taskset(allowed);
}

export async function measureNative(rounds, only) {
  const program = buildPeer();
  const unpin = pinToOneCore();
  const peer = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(peer.stdout)[Symbol.asyncIterator]();
  const peerCase = (work) => (id) => ({
    id,
    async run(count) {
      peer.stdin.write(`${count} ${work}\n`);
      const { done, value } = await answers.next();
      if (done) throw new Error(`the native peer failed at "${work}"`);
      return Number(value);
    },
  });
  const makers = {};
  for (const [row, work, make] of ROWS) {
    const ids = (await vectorBackends()).map((backend) => [`${row} @ ${backend}`, backend]);
    for (const [id, backend] of ids.filter(([each]) => new RegExp(only).test(each))) {
      makers[id] = () => make(id, backend);
      makers[`${row} @ ${NATIVE_PEER}`] = peerCase(work);
    }
  }
  try {
    return await measureChosen(makers, '', { rounds });
  } finally {
    peer.stdin.end();
    unpin();
  }
}
