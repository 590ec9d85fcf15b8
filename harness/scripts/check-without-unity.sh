#!/usr/bin/env bash
# Compiles the command's own modules file by file, so that a missing #include shows. check-install.sh does the same for
# the libraries, when it builds them through FetchContent.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake -S "$root" -B "$work" -G Ninja -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None -DMAHJONG_WERROR=ON >/dev/null
ninja -C "$work" -t compdb | /usr/bin/python3 -c '
import json, re, sys
for entry in json.load(sys.stdin):
    if re.search(r"/harness/(toml|spec|problems/external|problems/board_data|grading|package|cli)/src/.*[.]cpp$", entry["file"]):
        print(entry["command"], "-fsyntax-only", end="\0")' >"$work/commands"
cd "$work"
[[ -s commands ]]
xargs -0 -n 1 -P "$(nproc)" sh -c <commands
echo "$(tr -cd '\0' <commands | wc -c) files compile by themselves."
