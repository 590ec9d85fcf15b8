#!/usr/bin/env bash
# Compiles every module file by file, so that a missing #include of our own headers shows. The libraries' headers are
# precompiled, which halves the time but hides a missing one of those; a build with -DCMAKE_UNITY_BUILD=OFF shows them.
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake -S "$root" -B "$work" -G Ninja -DBUILD_TESTING=OFF -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=OFF \
  -DCMAKE_CXX_COMPILER=clang++ -DMAHJONG_WERROR=ON >/dev/null
cd "$work"
grep -rhE '^#include <([a-z_]+|(fmt|nlohmann|boost)/.*)>' "$root"/{oracle,solver,gen,harness} --include='*.[ch]pp' \
  --exclude-dir=tests | sort -u >libraries.hpp
clang++ -std=c++20 -DFMT_SHARED -fpch-instantiate-templates libraries.hpp -o libraries.pch
ninja -t compdb | /usr/bin/python3 -c '
import json, re, sys
for entry in json.load(sys.stdin):
    if re.search(r"/src/.*[.]cpp$", entry["file"]):
        print(entry["command"], "-fsyntax-only -include-pch libraries.pch", end="\0")' >commands
[[ -s commands ]]
xargs -0 -n 1 -P "$(nproc)" sh -c <commands
echo "$(tr -cd '\0' <commands | wc -c) files compile by themselves."
