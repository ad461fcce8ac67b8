# shellcheck shell=bash
# How the action and the hook get the tools: from a released package, or else from a build that is kept.
# Source it after common.sh; do not run it. `store` is the folder that keeps them, and each function sets `bin`.
# shellcheck disable=SC2154

# give_up MESSAGE [TEXT]: the user's text is quoted, so that none of its lines can be a workflow command.
give_up() {
  local text=
  (($# < 2)) || printf -v text ': %q' "$2"
  say "kifu tools: $1$text"
  exit 2
}

hasher=(sha256sum)
command -v sha256sum >/dev/null || hasher=(shasum -a 256)
sha256() { "${hasher[@]}" | cut -c1-64; }

# A folder gets its name only when it is whole, so a run that is cut short leaves nothing that looks ready.
start_folder() {
  mkdir -p "$store"
  scratch=$(mktemp -d "$store/partial.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
}

# finish_folder MADE FOLDER: another run may have been faster.
finish_folder() {
  [[ -d $2 ]] || mv "$1" "$2"
  rm -rf "$scratch"
  trap - EXIT
}

programs_in() { if [[ -d $1/bin ]]; then echo "$1/bin"; else echo "$1"; fi; }

# unpack ARCHIVE FOLDER
unpack() {
  mkdir "$2"
  if [[ $(head -c 2 "$1" | tr -d '\0') == PK ]]; then unzip -q "$1" -d "$2"; else tar -xzf - -C "$2" <"$1"; fi
}

# use_package PATH-OR-URL [SHA-256]
use_package() {
  local package=$1 wanted found folder tops
  wanted=$(printf %s "${2:-}" | tr A-F a-f)
  [[ $wanted =~ ^([0-9a-f]{64})?$ ]] || give_up "a SHA-256 has 64 hexadecimal digits" "$2"
  # A URL is fetched once. A file is known by its content, since it may be replaced.
  if [[ $package == *://* ]]; then
    folder=$store/package-$(printf '%s\n' "$package" "$wanted" | sha256)
  else
    [[ -f $package && -r $package ]] || give_up "cannot read the package" "$package"
    folder=$store/package-$({ sha256 <"$package" && echo "$wanted"; } | sha256)
  fi
  if [[ ! -d $folder ]]; then
    start_folder
    if [[ $package == *://* ]]; then
      curl --fail --silent --show-error --location --globoff --retry 3 --proto '=https,http,file' \
        --output "$scratch/package" --url "$package" || give_up "cannot download the package" "$package"
    else
      cat <"$package" >"$scratch/package"
    fi
    found=$(sha256 <"$scratch/package")
    [[ $found == "${wanted:-$found}" ]] || give_up "the package's SHA-256 is $found, not $wanted" "$package"
    unpack "$scratch/package" "$scratch/unpacked" || give_up "the package is not a whole .tar.gz or .zip" "$package"
    tops=("$scratch"/unpacked/*)
    "$(programs_in "${tops[0]}")/kifu-lint" --version >/dev/null ||
      give_up "the package has no kifu-lint that runs on this system" "$package"
    finish_folder "${tops[0]}" "$folder"
  fi
  bin=$(programs_in "$folder")
}

# Names a build after all that it depends on: the sources, the system, the compiler and the libraries. It installs
# these first, since a kept build needs the libraries too.
name_build() {
  [[ $OSTYPE != msys* && $OSTYPE != cygwin* ]] || give_up "on Windows, give the zip of a release as the package"
  install_packages "${build_packages[@]}" || exit 2
  local sources system
  sources=$(cd "$root" && find CMakeLists.txt CMakePresets.json cmake formats lib scripts tools -type f \
    -exec "${hasher[@]}" {} + | LC_ALL=C sort | sha256)
  system=$(
    uname -sm
    printf '%s\n' "${CXX:-}" "${CXXFLAGS:-}" "${LDFLAGS:-}"
    "${CXX:-c++}" --version 2>/dev/null || true
    cat /etc/os-release 2>/dev/null || true
    dpkg-query -W "${build_packages[@]}" 2>/dev/null || true
  )
  bin=$store/build-$(printf '%s\n' "$sources" "$system" | sha256)
}

use_build() {
  name_build
  [[ ! -d $bin ]] || return 0
  start_folder
  # A new build folder, since an old one tells what has changed only by the times of files.
  configure release -B "$scratch/build" -DKIFU_BUILD_TESTS=OFF || exit 2
  cmake --build "$scratch/build" --target kifu-program </dev/null >&2 || exit 2
  finish_folder "$scratch/build/bin" "$bin"
}

# use_tools PACKAGE SHA-256: either may be empty.
use_tools() {
  [[ -n $1 || -z $2 ]] || give_up "a SHA-256 was given, but no package"
  if [[ -n $1 ]]; then use_package "$1" "$2"; else use_build; fi
}
