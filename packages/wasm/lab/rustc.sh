#!/bin/sh
# Cargo runs rustc through this, to keep the build machine out of the wasm. Cargo's `metadata`
# depends on the host's processor and decides the order of the functions, and panic messages would
# name the folder where this machine keeps its crates.
crate="${CARGO_PKG_NAME:-}-${CARGO_PKG_VERSION:-}"
case " $* " in
  *" --target wasm32-unknown-unknown "*) ;;
  *) exec "$@" ;;
esac
for argument; do
  shift
  case "$argument" in metadata=*) argument="metadata=$crate" ;; esac
  set -- "$@" "$argument"
done
exec "$@" --remap-path-prefix="${CARGO_MANIFEST_DIR:-$PWD}=$crate"
