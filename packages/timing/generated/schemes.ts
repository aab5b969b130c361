// Written by `npm run generate`. Do not edit.
import { ml_kem512, ml_kem768, ml_kem1024 } from 'nttkit/ml-kem';
import { ml_kem768_x25519, ml_kem768_p256, ml_kem1024_p384 } from 'nttkit/hybrid';
import { X25519MLKEM768, SecP256r1MLKEM768, SecP384r1MLKEM1024 } from 'nttkit/tls';
import { ml_dsa44, ml_dsa65, ml_dsa87 } from 'nttkit/ml-dsa';
import { slh_dsa_sha2_128s, slh_dsa_sha2_128f, slh_dsa_sha2_192s, slh_dsa_sha2_192f, slh_dsa_sha2_256s, slh_dsa_sha2_256f, slh_dsa_shake_128s, slh_dsa_shake_128f, slh_dsa_shake_192s, slh_dsa_shake_192f, slh_dsa_shake_256s, slh_dsa_shake_256f } from 'nttkit/slh-dsa';
import { nttru768, nttru768_ext } from 'nttkit/nttru';
import { newhope1024, ln16, newhope_q2047, newhope_q8191 } from 'nttkit/newhope';
import { ring_lwe_p1, ring_lwe_p2 } from 'nttkit/ring-lwe';
import { ml_dsa44_ed25519, ml_dsa44_p256, ml_dsa65_ed25519, ml_dsa65_p256, ml_dsa65_p384, ml_dsa87_p384 } from 'nttkit/composite';

/** Every scheme by which two parties come to share a secret. */
export const SCHEMES = [ml_kem512, ml_kem768, ml_kem1024, ml_kem768_x25519, X25519MLKEM768, ml_kem768_p256, SecP256r1MLKEM768, ml_kem1024_p384, SecP384r1MLKEM1024, nttru768, nttru768_ext, newhope1024, ln16, newhope_q2047, newhope_q8191, ring_lwe_p1, ring_lwe_p2];

export const SIGNERS = [ml_dsa44, ml_dsa65, ml_dsa87, slh_dsa_sha2_128s, slh_dsa_sha2_128f, slh_dsa_sha2_192s, slh_dsa_sha2_192f, slh_dsa_sha2_256s, slh_dsa_sha2_256f, slh_dsa_shake_128s, slh_dsa_shake_128f, slh_dsa_shake_192s, slh_dsa_shake_192f, slh_dsa_shake_256s, slh_dsa_shake_256f];

/** Their calls are async. */
export const COMPOSITES = [ml_dsa44_ed25519, ml_dsa44_p256, ml_dsa65_ed25519, ml_dsa65_p256, ml_dsa65_p384, ml_dsa87_p384];
