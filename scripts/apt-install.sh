#!/bin/sh
# Usage: apt-install.sh DESCRIPTION PACKAGE...
set -eu
description=$1
shift
if ! command -v apt-get >/dev/null; then
    echo "Missing: $description. Install it (Debian's name: $*) and run make again." >&2
    exit 1
fi
[ "$(id -u)" = 0 ] && as_root= || as_root=sudo
$as_root apt-get update -qq
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 "$@"
