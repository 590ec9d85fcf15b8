# shellcheck shell=bash disable=SC2034
# The Debian and Ubuntu packages that each job needs, and how they get installed.

build_packages=(g++ cmake ninja-build pkg-config libboost-program-options-dev libfmt-dev nlohmann-json3-dev
  libssl-dev libtomlplusplus-dev libzip-dev libpugixml-dev libutf8proc-dev libyaml-cpp-dev libcmark-dev libgumbo-dev
  libpcre2-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev python3 default-jdk-headless nodejs golang-go rustc git parallel procps zip unzip zsh
  groff-base python3-yaml python3-venv)
tidy=clang-tidy
if grep -qsx 'ID=debian' /etc/os-release; then
  # Ubuntu's Chromium only installs a snap. There the browser tests use Chrome, or skip unless MAHJONG_STRICT=1.
  test_packages+=(chromium)
  tidy=clang-tidy-22 # it passes over the system's headers, and so takes under half the time
fi
bench_packages=(libbenchmark-dev)
lint_packages=(clang-format "$tidy" shellcheck flake8 mypy)
sanitizer_packages=(clang libclang-rt-dev)
libcxx_packages=(clang libc++-dev libc++abi-dev)

need() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed for you. Under Debian's names, this needs: $*" >&2
    return
  fi
  local package installed missing=() elevate=()
  installed=$'\n'$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $installed == *$'\n'"$package installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 2
    fi
    elevate=(sudo)
  fi
  echo "Installing missing packages${elevate[*]:+ with sudo}: ${missing[*]}" >&2
  "${elevate[@]}" apt-get -qq update >&2 </dev/null || echo "The package lists could not be updated; trying the old ones." >&2
  "${elevate[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y --no-install-recommends "${missing[@]}" >&2 </dev/null
}
