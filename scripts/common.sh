# shellcheck shell=bash
# What the scripts share: installing missing packages, and building. Source it; do not run it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
  g++ cmake ninja-build libboost-filesystem-dev libtbb-dev libfmt-dev libcli11-dev libarchive-dev zlib1g-dev
  libxxhash-dev libutf8proc-dev libsimdjson-dev rapidjson-dev libtomlplusplus-dev libkainjow-mustache-dev
  libcsv-dev libgtest-dev libgmock-dev nlohmann-json3-dev
)

# shellcheck disable=SC2034
test_packages=(git parallel pre-commit)
# shellcheck disable=SC2034
bench_packages=(libbenchmark-dev libosl-dev)

say() { printf '%s\n' "$*" >&2; }

# Installs those of the Debian packages that are missing. Elsewhere it leaves CMake to name what it cannot find.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  say "Installing missing packages with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq >&2
  for package in "${missing[@]}"; do
    [[ -n $(apt-cache policy "$package") ]] && continue
    say "This system has no package $package. The tools need Debian 12 or later, or Ubuntu 24.04 or later."
    return 1
  done
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# install_conda_packages NAME PACKAGE...: puts programs that Debian lacks, or has too old, into build/conda/NAME.
install_conda_packages() {
  local prefix=$root/build/conda/$1
  shift
  [[ $(cat "$prefix/installed" 2>/dev/null) != "$*" ]] || return 0
  command -v micromamba >/dev/null || {
    say "This script needs micromamba, to install from conda-forge: $*"
    return 1
  }
  say "Installing from conda-forge into $prefix: $*"
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
  echo "$*" >"$prefix/installed"
}

# configure PRESET [CMAKE OPTION]...: quiet unless it fails.
configure() {
  local log
  log=$(cd "$root" && cmake --preset "$@" 2>&1) || {
    say "$log"
    return 1
  }
}

# build PRESET [TARGET]...: all of its output goes to standard error, which leaves standard output to the tools.
build() {
  local preset=$1
  shift
  install_packages "${build_packages[@]}"
  configure "$preset"
  (cd "$root" && cmake --build --preset "$preset" ${1:+--target "$@"}) | sed -u '/^ninja: no work to do/d; /Re-checking globbed/d' >&2
}

# Puts the npm packages of tests/package.json into build/node.
install_node_packages() {
  local work=$root/build/node
  command -v npm >/dev/null || install_packages nodejs npm
  cmp -s "$root/tests/package.json" "$work/installed.json" && return 0
  mkdir -p "$work"
  cp "$root/tests/package.json" "$work"
  (cd "$work" && npm install --silent --no-audit --no-fund --ignore-scripts && cp package.json installed.json)
}

# run_node_script SCRIPT [ARGUMENT]...: runs a script under tests/, with the folder of the tools as its first argument.
run_node_script() {
  install_node_packages
  NODE_PATH=$root/build/node/node_modules node "$root/tests/$1" "$root/build/bin" "${@:2}"
}
