# Go, whose crypto/hpke reads sealed messages, and OpenSSH, which has a composite signature.
name: nttkit-peers
channels:
  - conda-forge
dependencies:
  - go-nocgo=1.26
  - openssh=10.5
