// Appends each call on native-scalar to the file that NTTKIT_RECORD names. Once the tests have
// passed, an emulated backend that repeats those calls byte for byte has passed them too.
import { appendFileSync } from 'node:fs';
import { FAMILIES } from '../../tools/records/families.ts';
import { fieldsOf } from '../../tools/records/describe.ts';
import { encodeCalls } from '../../tools/replay/record.ts';
import { wrapAddon } from './addon.ts';

/** The frame as one block, with its residents next to the other fields. */
function gather(memory, fields) {
  const header = new Uint32Array(memory.slice(0, 128).buffer);
  let end = header.byteLength;
  const values = fields.map((_, i) => {
    const [offset, bytes] = header.subarray(2 * i + 2);
    const value = new Uint8Array(64 * Math.ceil(bytes / 64));
    value.set(memory.subarray(offset, offset + bytes));
    header[2 * i + 2] = end;
    end += value.length;
    return value;
  });
  return [new Uint8Array(header.buffer), ...values];
}

wrapAddon(({ memory, run }, backend, family) => ({
  memory,
  run() {
    const { operations } = FAMILIES.find(({ name }) => name === family);
    const operation = operations[memory[0] - 1];
    if (backend !== 'native-scalar' || !operation) return run();
    const fields = fieldsOf(operation);
    const [before, status] = [Buffer.concat(gather(memory, fields)), run()];
    const compared = 1 + fields.filter(({ scratch }) => !scratch).length;
    const after = Buffer.concat(gather(memory, fields).slice(0, compared));
    const call = { name: operation.name, status, before, after, secrets: [] };
    appendFileSync(process.env.NTTKIT_RECORD, encodeCalls([call]));
    return status;
  },
}));
