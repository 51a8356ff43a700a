#!/bin/sh
# Make sure that the given Python can build maskproof: install through apt, or name what is missing.
set -eu
here=$(dirname "$0")
python=$1

"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    { echo "maskproof needs Python 3.11 or later: try 'make PYTHON=python3.11'." >&2; exit 1; }
command -v cargo >/dev/null ||
    { echo "maskproof needs Rust (cargo): see https://rustup.rs." >&2; exit 1; }
command -v cc >/dev/null || sh "$here/apt-install.sh" "a C linker" gcc libc6-dev
command -v c++ >/dev/null || sh "$here/apt-install.sh" "a C++ compiler" g++
"$python" -c 'import ensurepip' 2>/dev/null || sh "$here/apt-install.sh" "Python's venv" python3-venv
