import { fromHex } from './data.ts';

export const P = 2n ** 255n - 19n;

export const littleEndian = (x) => fromHex(x.toString(16).padStart(64, '0')).toReversed();

/** Every encoding of a point of order 1, 2, 4 or 8, on the curve or its twist. */
export const LOW_ORDER_POINTS = [
  0n,
  1n,
  325606250916557431795983626356110631294008115727848805560023387167927233504n,
  39382357235489614581723060781553021112529911719440698176882885853963445705823n,
  P - 1n,
  P,
  P + 1n,
].flatMap((u) => [littleEndian(u), littleEndian(u + 2n ** 255n)]);
