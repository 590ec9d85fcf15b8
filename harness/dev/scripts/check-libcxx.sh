#!/usr/bin/env bash
# Builds the generator with clang++ and libc++, and checks that it makes the default set's inputs.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
# shellcheck source=harness/dev/scripts/packages.sh
. "$root/harness/dev/scripts/packages.sh"
need "${libcxx_packages[@]}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cat >"$work/generate.cpp" <<'END'
#include <cstdio>

#include "mahjong/gen/generate.hpp"
#include "mahjong/problem/writer.hpp"

#ifndef _LIBCPP_VERSION
#error "this check is for libc++"
#endif

int main(int, char** argv) {
  using namespace mahjong;
  std::fputs(input_text(gen::generate(gen::parse_id(argv[1])).input).c_str(), stdout);
}
END
# As one translation unit, so that the library's headers are parsed once.
cat "$root"/gen/src/{,*/}*.cpp "$root"/oracle/problem/src/{case,colours,writer}.cpp "$root"/oracle/base/src/spelling.cpp \
  >>"$work/generate.cpp"
clang++ -std=c++20 -stdlib=libc++ -O1 -I"$root"/gen/{include,internal,src,src/checklist,src/data} -I"$root/oracle/problem/include" \
  -I"$root/oracle/base/include" "$work/generate.cpp" -o "$work/generate"

# In the manifest, "# id ID" stands above each input's line.
cd "$work"
while read -r first second id; do
  [[ $first == '#' && $second == id ]] || continue
  read -r digest file
  ./generate "$id" >"$file"
  echo "$digest  $file"
done <"$root/corpus/data.sha256" >inputs.sha256
sha256sum --check --strict --quiet inputs.sha256
echo "With clang++ and libc++, all $(wc -l <inputs.sha256) inputs have their committed hashes."
