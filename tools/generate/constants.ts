/** The constants of the hash functions and samplers, from their definitions. */
import { header, hex64, table } from './c.ts';
import { range } from './modular.ts';

/** FIPS 202, Algorithms 2, 5 and 6. */
export function keccakHeader(): string {
  const rho = range(25).map(() => 0);
  for (let t = 0, x = 1, y = 0; t < 24; t++, [x, y] = [y, (2 * x + 3 * y) % 5]) {
    rho[x + 5 * y] = (((t + 1) * (t + 2)) / 2) % 64;
  }
  let register = 1;
  const iota = range(24).map(() => {
    let constant = 0n;
    for (const j of range(7)) {
      constant |= BigInt(register & 1) << BigInt(2 ** j - 1);
      register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
    }
    return hex64(constant);
  });
  return header(
    ['../src/base.h'],
    `${table('int KECCAK_RHO[25]', rho, 5)}\n\n${table('uint64_t KECCAK_IOTA[24]', iota, 4)}`,
  );
}

/** FIPS 180-4: the first bits of the fractions of the primes' square and cube roots. */
export function sha2Header(size: 256 | 512): string {
  const [bits, rounds] = size === 256 ? [32, 64] : [64, 80];
  const primes = range(410).filter((p) => p > 1 && range(p).every((d) => d < 2 || p % d !== 0));
  const fraction = (prime: number, degree: bigint): string => {
    let root = 0n;
    for (let bit = 1n << 70n; bit > 0n; bit >>= 1n) {
      if ((root + bit) ** degree <= BigInt(prime) << (64n * degree)) root += bit;
    }
    return hex64(BigInt.asUintN(64, root)).slice(0, 2 + bits / 4);
  };
  const roots = (name: string, count: number, degree: bigint): string =>
    table(
      `uint${bits}_t SHA${size}_${name}[${count}]`,
      primes.slice(0, count).map((prime) => fraction(prime, degree)),
      256 / bits,
    );
  return header(['../src/base.h'], `${roots('START', 8, 2n)}\n\n${roots('K', rounds, 3n)}`);
}

/** src/sample/uniform.h says what the rows are. */
export function compactionHeader(): string {
  const rows = range(128).map((mask) => {
    const kept = range(7).filter((lane) => (mask >> lane) & 1);
    const lanes = range(8).map((i) => kept[i] ?? 7);
    return `{${lanes.flatMap((lane) => [2 * lane, 2 * lane + 1]).join(', ')}}`;
  });
  return header(['../src/base.h'], table('uint8_t COMPACTION[128][16]', rows, 1));
}
