// Written by `npm run generate`. Do not edit.
/** Each KEM's number in HPKE's registry, and the bytes of its ciphertext. */
export const HPKE_KEMS = {
  'ML-KEM-512': { id: 64, enc: 768 },
  'ML-KEM-768': { id: 65, enc: 1088 },
  'ML-KEM-1024': { id: 66, enc: 1568 },
  'MLKEM768-X25519': { id: 25722, enc: 1120 },
  'MLKEM768-P256': { id: 80, enc: 1153 },
  'MLKEM1024-P384': { id: 81, enc: 1665 }
};
