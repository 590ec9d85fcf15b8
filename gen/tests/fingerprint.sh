#!/usr/bin/env bash
# Prints one hash for each family version, over inputs of many sizes and axes. Usage: fingerprint.sh MAHJONG
set -euo pipefail
mahjong=$1
for version in $({
  "$mahjong" gen --list | awk '{ print $1 ".v1" }'
  awk '{ print $2 }' "$(dirname "$0")/ids.sha256"
} | LC_ALL=C sort -u); do
  hash=$(for rest in n9.t300.s1.sizes-random n47.t20.s2.sizes-falling n8.t20.s3.sizes-rising.max-colour33.max-cost3; do
    "$mahjong" gen "$version.$rest"
  done | sha256sum)
  echo "${hash%% *} $version"
done
