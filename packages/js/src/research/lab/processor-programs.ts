/** Programs for the processor, on any of its rings. */
export const processorPrograms: Readonly<Record<'encrypt' | 'decrypt' | 'multiply', string>> =
  /* @__PURE__ */ Object.freeze({
    encrypt: `; The two READs give the ciphertext, packed.
LOAD M0, publicKey.a
LOAD M1, publicKey.p
ENCODE-LOAD M5          ; m
GAUSSIAN-LOAD M2        ; e1
GAUSSIAN-LOAD M3        ; e2
GAUSSIAN-LOAD M4        ; e3
ADD M4, M4, M5
FNTT M2, M3, M4         ; three transforms share one fixed cost
CMULT M0, M0, M2
CMULT M1, M1, M2
ADD M3, M3, M0          ; c1 = a*e1 + e2
ADD M4, M4, M1          ; c2 = p*e1 + e3 + m
REARRANGE M3            ; ready for the inverse transform
REARRANGE M4
READ M3
READ M4
`,
    decrypt: `; READ gives the message, decoded.
LOAD M0, cipherText.c1
LOAD M1, cipherText.c2
LOAD M2, secretKey.r2
CMULT M0, M0, M2
ADD M0, M0, M1          ; c1*r2 + c2
INTT M0
READ M0
`,
    multiply: `; READ gives the coefficients of a*b modulo X^n + 1.
LOAD M0, a
LOAD M1, b
FNTT M0, M1
CMULT M0, M0, M1
REARRANGE M0
INTT M0
READ M0
`,
  });
