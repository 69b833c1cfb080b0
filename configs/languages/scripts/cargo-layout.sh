#!/usr/bin/env bash
# Builds ./.bot from a Cargo package that has no dependencies, with rustc alone: in the package's
# edition, and with its src/lib.rs.
# Usage: cargo-layout.sh ENTRY FLAG...
set -euo pipefail

entry=$1
shift
package=${entry%/*}
while [[ $package != . && ! -f $package/Cargo.toml ]]; do package=${package%/*}; done

# setting TABLE KEY
setting() {
    [[ -f $package/Cargo.toml ]] || return 0
    sed -nE "/^\[$1\]/,/^\[/ s/^$2 *= *[\"']([^\"']*)[\"'].*/\1/p" "$package/Cargo.toml"
}

CARGO_PKG_NAME=$(setting package name)
CARGO_PKG_VERSION=$(setting package version)
export CARGO_PKG_NAME CARGO_PKG_VERSION CARGO_PKG_AUTHORS='' CARGO_MANIFEST_DIR=$package

# An older rustc does not know the newest edition, and most code means the same in the one before.
edition=$(setting package edition)
if [[ -z $edition && -n $CARGO_PKG_NAME ]]; then edition=2015; fi
rustc "--edition=$edition" --print sysroot &>/dev/null || edition=2021
flags=("--edition=$edition" "$@")

library=$(setting lib name)
library=${library:-$CARGO_PKG_NAME}
library=${library//-/_}
if [[ -n $library && -f $package/src/lib.rs ]]; then
    trap 'rm -f /tmp/libown.rlib' EXIT
    rustc "${flags[@]}" --crate-type=rlib "--crate-name=$library" -o /tmp/libown.rlib \
        "$package/src/lib.rs"
    flags+=(--extern "$library=/tmp/libown.rlib")
fi
rustc "${flags[@]}" --crate-name=sungka_entry -o ./.bot "$entry"
