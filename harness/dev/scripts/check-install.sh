#!/usr/bin/env bash
# Installs build-release into a scratch prefix, and uses it as a stranger would: the command from
# another folder, the .deb, and the libraries through find_package and through FetchContent.
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export MAHJONG_CACHE=$scratch/cache

# expect STATUS TEXT COMMAND...
expect() {
  local wanted=$1 text=$2 status=0
  shift 2
  "$@" >log 2>&1 || status=$?
  if [[ $status != "$wanted" ]] || ! grep -q -- "$text" log; then
    cat log
    echo "FAILED: $* exited with $status; expected $wanted and \"$text\"" >&2
    exit 1
  fi
  echo "ok: $*"
}

"$root/dev" package
prefix="$scratch/my prefix"
cmake --install "$root/build-release" --prefix "$prefix" >/dev/null
PATH=$prefix/bin:$PATH
shipped=$prefix/share/mahjong/corpus

expect 0 PASSED mahjong fuzz --time 2s
expect 1 'mahjong repro' mahjong fuzz "$shipped/solutions/wrong_answer/parity_skipped.cpp" --seed 1 --runs 500
cp "$root"/docs/own-problem/{rising.cpp,brute.py,statement.txt} .
from_a_spec=(fuzz rising.cpp --spec statement.txt --reference brute.py --seed 1)
expect 1 'WA in rising.cpp' mahjong "${from_a_spec[@]}"
dpkg-deb --extract "$root"/build-release/mahjong_"$(mahjong --version | cut -d ' ' -f 2)"_*.deb unpacked
expect 1 'WA in rising.cpp' unpacked/usr/bin/mahjong "${from_a_spec[@]}"
expect 0 PASSED mahjong corpus check --corpus "$shipped"
expect 0 . mahjong data build --seed 1 --out data --format kattis --max-n 12
expect 0 keep.*going cat "$prefix/share/man/man1/mahjong.1"
expect 0 keep-going cat "$prefix/share/bash-completion/completions/mahjong" "$prefix/share/zsh/vendor-completions/_mahjong"
expect 0 'libboost-program-options.*libfmt' dpkg-deb --field "$root"/build-release/mahjong_*.deb Depends

configure_example() {
  expect 0 'Build files have been written' cmake -S "$root/docs/example" -B "$1" -G Ninja "${@:2}"
}
configure_example found "-DCMAKE_PREFIX_PATH=$prefix"
expect 0 'Linking CXX executable' cmake --build found
expect 1 'n = 2, CA = 2, CB = 1' found/test_my_solver
configure_example fetched "-DMAHJONG_GIT_URL=file://$root" "-DMAHJONG_GIT_TAG=$(git -C "$root" rev-parse HEAD)"
expect 0 'Linking CXX executable' cmake --build fetched --target test_my_solver -j "$(nproc)"
expect 1 'n = 2, CA = 2, CB = 1' fetched/test_my_solver
