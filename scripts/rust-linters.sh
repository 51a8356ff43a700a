#!/bin/sh
# Make sure that clippy and rustfmt exist, from wherever this Rust came.
set -eu
cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && exit
if command -v rustup >/dev/null; then
    rustup component add clippy rustfmt
else
    sh "$(dirname "$0")/apt-install.sh" "clippy and rustfmt" rust-clippy rustfmt
fi
