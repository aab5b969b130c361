/** What key files, HPKE, age and WebCrypto know of an algorithm. The facts are in tools/records. */

export interface KeyFacts {
  /** As JWK and WebCrypto spell it. */
  readonly name: string;
  /** Its other names in a JWK's `alg`. The HPKE suites are those of draft-ietf-jose-hpke-pq-pqt. */
  readonly aliases?: RegExp;
  /** The suites' numbers before that draft. Another KEM may have them now. */
  readonly formerly?: RegExp;
  /** With none, it has no SPKI or PKCS#8. */
  readonly oid?: string;
  /** That of its pre-hash variant, which has the same keys. It is read, and never written. */
  readonly prehashOid?: string;
  /** What PKCS#8's privateKey holds: a choice of seed, expanded key or both, or one of them bare. */
  readonly pkcs8?: 'choice' | 'seed' | 'expanded';
  /** Whether its JWK has no settled form yet. */
  readonly noJwk?: boolean;
  /** Its number in COSE's registry of algorithms. */
  readonly cose?: number;
  /** Its number in HPKE's registry of KEMs. */
  readonly hpke?: number;
  /** The Bech32 prefixes of its keys in age. */
  readonly age?: { readonly publicKey: string; readonly seed?: string };
  /** The formats that WebCrypto has for it: all of them, or all but `spki` and `pkcs8`. */
  readonly webCrypto?: 'all' | 'no der';
}

export interface Row<Name extends string> extends KeyFacts {
  readonly name: Name;
  /** A JWK's `use`: whether it is a KEM or signs. */
  readonly use: 'enc' | 'sig';
  /** In bytes. Where the seed is the whole secret key, there is no expanded form. */
  readonly lengths: { publicKey: number; seed?: number; expanded?: number };
}
