#!/usr/bin/env bash
# Prints one hash for each family version, over inputs of many sizes and axes. Usage: fingerprint.sh MAHJONG
set -euo pipefail
mahjong=$1
for version in $({
  "$mahjong" gen --list | awk '{ print $1 ".v1" }'
  awk '{ print $2 }' "$(dirname "$0")/ids.sha256"
} | LC_ALL=C sort -u); do
  case $version in
    checklist.*) rests=(n300.t20.s1.part{1,17,32,47,62} n14.t3.s2.min-n4.max-cost9.part{1,30}) ;;
    data.v2) rests=(n60.t20.s1.files44.bytes3000000.part{1..43} n9.t3.s2.max-cost9.files5.bytes20000.part{1,5}) ;;
    data.*) rests=(n60.t20.s1.files40.bytes3000000.part{1..39} n9.t3.s2.max-cost9.files5.bytes20000.part{1,5}) ;;
    constant-hash.*) rests=(n3.t60.s1.constant{77,1000003.modulus998244353}) ;;
    constant-*) rests=(n40.t60.s1.constant{37,256,2500000}) ;;
    *) rests=(n9.t300.s1.sizes-random n47.t20.s2.sizes-falling n8.t20.s3.sizes-rising.max-colour33.max-cost3) ;;
  esac
  hash=$(for rest in "${rests[@]}"; do "$mahjong" gen "$version.$rest"; done | sha256sum)
  echo "${hash%% *} $version"
done
