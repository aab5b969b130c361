// Edits to the compiler's optimised output, which close the gaps in the two tools that track secrets.

/**
 * Memcheck reports branches and addresses, not divisions. But it holds a quotient to be secret if
 * any bit of either operand is, so a branch on each quotient makes it report those too.
 */
function branchOnQuotients(assembly) {
  const division = /^\t(\w*div\w*|(?:call|jmp|b)\w*\s+__\w*(?:div|mod)\w+)\b\s*(\w*).*$/gm;
  return assembly.replaceAll(division, (line, mnemonic, target) => {
    // x86 leaves the flags undefined after a division, and Arm's cbz does not touch them.
    if (/^i?div[bwlq]?$/.test(mnemonic)) return `${line}\n\ttestb %al, %al\n\tjz 9f\n\tnop\n9:`;
    if (/^[su]div$/.test(mnemonic)) return `${line}\n\tcbz ${target}, 9f\n\tnop\n9:`;
    throw new Error(`a division that cannot be checked: ${line}`);
  });
}

export const FOR_MEMCHECK = { extension: 's', edit: branchOnQuotients, flags: [] };

/**
 * MemorySanitizer ignores carries, and guesses at intrinsics, so it loses a secret in any modular
 * reduction. It does hold x << (x ^ x) to be secret as a whole if any bit of x is. Each sum and
 * product goes through that lane by lane, and each intrinsic's result as one number.
 */
function spreadSecrets(ir) {
  const type = String.raw`(i\d+|<\d+ x i\d+>)`;
  const defining = (operation) => new RegExp(String.raw`^  %([\w.]+) = (${operation}.*)$`, 'gm');
  const spread = (from, as, to) =>
    `  %zero.${to} = xor ${as} %${from}, %${from}\n  %${to} = shl ${as} %${from}, %zero.${to}`;
  const arithmetic = defining(`(?:add|sub|mul)(?: nuw| nsw)* ${type}`);
  const intrinsic = defining(
    String.raw`[\w ]*call [\w ]*<(\d+) x i(\d+)> @llvm\.(?:x86|aarch64)\.`,
  );
  const barrier = defining(
    String.raw`[\w ]*call [\w ]*(ptr|${type}) asm [\w ]*"", "=\w,0[^"]*"\(\3[\w ]* ([^)]+)\)`,
  );
  const division = defining(`[su](?:div|rem)(?: exact)? (i\\d+) ([^,]+),`);
  return (
    ir
      .replaceAll(
        arithmetic,
        (_, x, rest, as) => `  %raw.${x} = ${rest}\n${spread(`raw.${x}`, as, x)}`,
      )
      .replaceAll(intrinsic, (_, x, rest, lanes, bits) => {
        const [vector, whole] = [`<${lanes} x i${bits}>`, `i${lanes * bits}`];
        return [
          `  %raw.${x} = ${rest}`,
          `  %whole.${x} = bitcast ${vector} %raw.${x} to ${whole}`,
          spread(`whole.${x}`, whole, `spread.${x}`),
          `  %${x} = bitcast ${whole} %spread.${x} to ${vector}`,
        ].join('\n');
      })
      // The value barriers have done their work, and would count as uses.
      .replaceAll(
        barrier,
        (_, x, _rest, as, _type, value) => `  %${x} = bitcast ${as} ${value} to ${as}`,
      )
      // Only a divisor is checked, so each dividend serves as one.
      .replaceAll(
        division,
        (line, x, _rest, as, dividend) =>
          `  %odd.${x} = or ${as} ${dividend}, 1\n  %checked.${x} = udiv ${as} 1, %odd.${x}\n${line}`,
      )
      .replaceAll(/^(attributes #\d+ = \{)(?=.*"target-cpu")/gm, '$1 sanitize_memory')
  );
}

export const FOR_MSAN = {
  extension: 'll',
  edit: spreadSecrets,
  // With no further optimisation, which would undo the edits.
  flags: ['-O0', '-fsanitize=memory', '-fno-sanitize-memory-param-retval'],
};
