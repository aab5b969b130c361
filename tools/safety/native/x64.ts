/** Instruments x86-64. The added code uses only mov, lea and crc32, which leave the flags alone. */
import { isDivision, targetOf } from './disassembly.ts';
import type { Instrumenter, Patch } from './patch.ts';

const REGISTERS = 'rax rcx rdx rbx rsp rbp rsi rdi r8 r9 r10 r11 r12 r13 r14 r15'.split(' ');
const [RAX, RCX, RDX, RSP, RSI, RDI] = [0, 1, 2, 4, 6, 7];
const [REX_W, STORE, LOAD, CRC32, UD2] = [0x48, 0x89, 0x8b, [0xf2, 0x0f, 0x38, 0xf1], [0x0f, 0x0b]];

/** An instruction on eax or rax, and the memory at a fixed address. */
function absolute(patch: Patch, address: number, ...opcode: number[]): void {
  patch.bytes(...opcode, 0x04, 0x25);
  patch.word(address);
}

/** Hashes what `load` puts in eax, or in rax if it is `wide`. */
function observe(patch: Patch, load: () => void, wide = false): void {
  absolute(patch, patch.scratch, REX_W, STORE);
  load();
  if (wide) absolute(patch, patch.scratch + 8, REX_W, STORE);
  absolute(patch, patch.hash, ...CRC32);
  if (wide) absolute(patch, patch.scratch + 12, ...CRC32);
  absolute(patch, patch.hash, STORE);
  absolute(patch, patch.scratch, REX_W, LOAD);
}

/** lea eax, [base + index·scale + offset], where rsp as an index means none. */
const observeSum = (patch: Patch, offset: number, base?: number, index = RSP, scale = 1): void =>
  observe(patch, () => {
    const rex = 0x40 | ((index >> 3) << 1) | ((base ?? 0) >> 3);
    const sib = (Math.log2(scale) << 6) | ((index & 7) << 3) | ((base ?? 5) & 7);
    patch.bytes(rex, 0x8d, base === undefined ? 0x04 : 0x84, sib);
    patch.word(offset);
  });

/** Turns a division, or an indirect jump or call, into a load of its operand. */
function asLoad(bytes: number[]): number[] {
  const at = bytes.findIndex((byte) => byte === 0xf7 || byte === 0xff);
  return bytes.with(at, LOAD).with(at + 1, (bytes[at + 1] as number) & 0xc7);
}

/** Whether it could hash all the addresses. Those at a fixed distance from rsp follow from rsp. */
function observeAddresses(patch: Patch, text: string, address: number): boolean {
  if (/\b(lea|nop\w?)\b/.test(text) || !text.includes('(')) return true;
  for (const [, ...parts] of text.matchAll(/\((?:%(\w+))?(?:,%(\w+),(\d))?\)/g)) {
    if (parts[0] === 'rip' || (parts[0] === 'rsp' && !parts[1])) continue;
    const [base, index] = parts.map((name) => (name ? REGISTERS.indexOf(name) : undefined));
    if (base === -1 || index === -1) return false; // a gather or a scatter
    observeSum(patch, address, base, index, Number(parts[2] ?? 1));
  }
  if (text.startsWith('rep')) observeSum(patch, address, RCX);
  // The mask of a store says which bytes it touches: kmovq rax, k.
  const [, mask] = /\)\{%k(\d)\}/.exec(text) ?? [];
  if (mask) observe(patch, () => patch.bytes(0xc4, 0xe1, 0xfb, 0x93, 0xc0 + Number(mask)), true);
  return !/maskmov|xlat|^bt\w* +%/.test(text);
}

export const x64: Instrumenter = {
  instruction(patch, instruction) {
    const { address, text } = instruction;
    const bytes = [...Buffer.from(instruction.hex.replaceAll(' ', ''), 'hex')];
    const [, relative] = /(-?0x[\da-f]+)\(%rip\)/.exec(text) ?? [];
    if (!observeAddresses(patch, text, address)) return patch.bytes(...UD2);

    const [, jump, indirect] =
      /^(?:notrack |repz )?(j\w+|call|ret|loop\w*)\b *(\*)?/.exec(text) ?? [];
    if (jump) observeSum(patch, address, RSP);
    if ((indirect || isDivision(instruction)) && relative) return patch.bytes(...UD2);
    if (indirect) {
      const target = patch.scratch + 16;
      observe(patch, () => {
        patch.bytes(...asLoad(bytes), LOAD, 0x04, 0x85); // and then mov eax, [map + 4·rax]
        patch.word(patch.map);
        absolute(patch, target, REX_W, STORE);
      });
      patch.bytes(0xff, jump === 'call' ? 0x14 : 0x24, 0x25);
      return patch.word(target);
    }
    if (jump && jump !== 'ret') {
      if (/^loop|cxz$/.test(jump)) return patch.bytes(...UD2);
      const condition = (bytes[bytes[0] === 0x0f ? 1 : 0] as number) & 15;
      patch.bytes(
        ...(jump === 'call' ? [0xe8] : jump === 'jmp' ? [0xe9] : [0x0f, 0x80 + condition]),
      );
      patch.later(targetOf(instruction) ?? 0, (distance) => distance - 4);
      return observeSum(patch, address + 1, RSP);
    }
    if (isDivision(instruction)) {
      const wide = (bytes[0] as number) >> 3 === REX_W >> 3;
      // One of 16 bits has a prefix, and the rest of eax and edx is hashed too.
      const opcode = bytes.slice(0, bytes[0] === 0x66 ? 3 : 2);
      if (!/^i?div/.test(text) || !opcode.includes(0xf7)) return patch.bytes(...UD2);
      for (const load of [RAX, RDX]
        .map((from) => [REX_W, LOAD, 0xc0 + from])
        .concat([asLoad(bytes)]))
        observe(patch, () => patch.bytes(...load), wide);
    }
    if (relative === undefined) return patch.bytes(...bytes);
    const [old, code] = [Buffer.alloc(4), Buffer.from(bytes)];
    old.writeInt32LE(parseInt(relative, 16));
    code.writeInt32LE(old.readInt32LE() + address - patch.here, code.indexOf(old, 2));
    patch.bytes(...code);
  },

  exit(patch, address, shown) {
    for (const i of shown) observeSum(patch, 0, [RDI, RSI, RDX][i]);
    patch.bytes(0xe9);
    patch.word(address - patch.here - 4);
  },
};
