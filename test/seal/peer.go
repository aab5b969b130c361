// Opens each box with crypto/hpke, and seals its message again. A line is: KEM id, seed, info, box.
package main

import (
	"crypto/hpke"
	"fmt"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	kdf, aead := hpke.HKDFSHA256(), hpke.AES256GCM()
	for {
		var id uint16
		var seed, info, box []byte
		if _, err := fmt.Scanf("%d %x %x %x\n", &id, &seed, &info, &box); err != nil {
			return
		}
		key := must(must(hpke.NewKEM(id)).NewPrivateKey(seed))
		message := must(hpke.Open(key, kdf, aead, info, box))
		fmt.Printf("%x\n", must(hpke.Seal(key.PublicKey(), kdf, aead, info, message)))
	}
}
