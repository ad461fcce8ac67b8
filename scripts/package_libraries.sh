# shellcheck shell=bash
# The compilers and the libraries of a package. Source it after common.sh; do not run it.
#
# The libraries are built from Debian's source packages and linked statically, so that a package needs none of them.
# Only libiconv comes ready-made, from conda-forge, and stays a file of its own, as its licence asks.

# shellcheck disable=SC2154
sources=$root/build/package/sources
source_packages=(boost1.74 bzip2 fmtlib googletest libarchive libcsv libzstd onetbb simdjson utf8proc xxhash xz-utils zlib)
# Those of which only the headers are needed.
header_packages=(libcli11-dev libkainjow-mustache-dev libtomlplusplus-dev rapidjson-dev)

# Runs apt-get on the sources of this system's releases, with lists of its own, so that the system stays as it is.
apt_source() {
  local apt=$root/build/package/apt
  if [[ ! -f $apt/sources.list ]]; then
    mkdir -p "$apt/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Component: main' |
      sort -u >"$apt/sources.list"
  fi
  apt-get -qq -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=/nonexistent \
    -o Dir::State::Lists="$apt/lists" -o Dir::Cache="$apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

fetch_sources() {
  [[ ! -f $sources/fetched ]] || return 0
  install_packages dpkg-dev xz-utils
  say "Fetching Debian's sources into $sources"
  rm -rf "$sources"
  mkdir -p "$sources/boost1.74"
  apt_source update
  (cd "$sources" && apt_source source --download-only "${source_packages[@]}")
  local name
  for name in "${source_packages[@]}"; do
    if [[ $name == boost* ]]; then
      # Of its 70,000 files, two folders are needed.
      tar -xf "$sources/$name"_*.orig.tar.* -C "$sources/$name" --strip-components=1 --wildcards '*/libs/filesystem/src' '*/libs/nowide/src'
      tar -xf "$sources/$name"_*.debian.tar.* -C "$sources/$name" debian/copyright
    else
      dpkg-source --no-copy -x "$sources/$name"_*.dsc "$sources/$name" >/dev/null 2>&1
    fi
  done
  touch "$sources/fetched"
}

# use_platform linux|windows: installs the compiler, and sets `work`, `prefix`, `iconv`, `iconv_library` and the CMake options `toolchain`.
use_platform() {
  work=$root/build/package/$1
  prefix=$work/libraries
  install_packages "${build_packages[@]}"
  toolchain=(-G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_POSITION_INDEPENDENT_CODE=ON
    -DCMAKE_INSTALL_RPATH_USE_LINK_PATH=OFF
    -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}"=ONLY" -DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER)
  if [[ $1 == windows ]]; then
    install_packages g++-mingw-w64-x86-64-posix
    install_conda_packages windows-iconv --platform win-64 libiconv
    iconv=$root/build/conda/windows-iconv
    iconv_library=$prefix/lib/libiconv.a
    toolchain+=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 -DCMAKE_FIND_ROOT_PATH="$prefix"
      -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
      -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres -DCMAKE_{C,CXX}_FLAGS="-DUTF8PROC_STATIC -DLIBARCHIVE_STATIC -DLZMA_API_STATIC")
  else
    install_conda_packages linux-compiler 'gxx=13' 'sysroot_linux-64=2.28' libiconv
    iconv=$root/build/conda/linux-compiler
    iconv_library=$prefix/lib/libiconv.so
    toolchain+=(-DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_C_COMPILER="$iconv/bin/x86_64-conda-linux-gnu-gcc"
      -DCMAKE_CXX_COMPILER="$iconv/bin/x86_64-conda-linux-gnu-g++"
      -DCMAKE_{EXE,MODULE,SHARED}_LINKER_FLAGS='-static-libstdc++ -static-libgcc -pthread')
  fi
  toolchain+=(-DCMAKE_PREFIX_PATH="$prefix" -DIconv_IS_BUILT_IN=OFF -DIconv_LIBRARY="$iconv_library")
}

# build_library NAME FOLDER [CMAKE OPTION]...: quiet unless it fails, and done only once.
build_library() {
  local folder=$work/parts/$1 log
  [[ ! -f $folder/installed ]] || return 0
  say "Building $1"
  log=$({ cmake -S "$2" -B "$folder" "${toolchain[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG -w' "${@:3}" && cmake --build "$folder" --target install; } 2>&1) || {
    say "$log"
    return 1
  }
  touch "$folder/installed"
}

# Debian's other headers must stay out of the compiler's sight.
gather_ready_parts() {
  mkdir -p "$prefix/include" "$prefix/lib"
  ln -sf /usr/include/{boost,CLI,kainjow,nlohmann,rapidjson,toml++} "$prefix/include"
  if [[ -d $iconv/Library ]]; then
    cp -u "$iconv/Library/include/iconv.h" "$prefix/include/gnu_iconv.h"
    cp -p "$root/cmake/package/windows_iconv.h" "$prefix/include/iconv.h"
    printf '%s\n' 'LIBRARY ucrtbase.dll' EXPORTS 'universal_errno == _errno' >"$prefix/lib/errno.def"
    x86_64-w64-mingw32-dlltool --input-def "$prefix/lib/errno.def" --output-lib "$prefix/lib/errno.a"
    echo "INPUT(\"$iconv/Library/lib/iconv.lib\" \"$prefix/lib/errno.a\")" >"$prefix/lib/libiconv.a"
  else
    cp -u "$iconv/include/iconv.h" "$prefix/include"
    cp -uP "$iconv"/lib/libiconv.so* "$prefix/lib"
  fi
}

# After use_platform.
build_libraries() {
  fetch_sources
  gather_ready_parts
  build_library small "$root/cmake/package" -DSOURCES="$sources"
  build_library fmt "$sources/fmtlib" -DFMT_{TEST,DOC}=OFF
  build_library simdjson "$sources/simdjson" -DSIMDJSON_DEVELOPER_MODE=OFF -DSIMDJSON_AVX512_ALLOWED=OFF
  build_library tbb "$sources/onetbb" -DTBB_{TEST,STRICT,ENABLE_IPO}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
  build_library xz "$sources/xz-utils" -DBUILD_TESTING=OFF -DCREATE_{XZ,LZMA}_SYMLINKS=OFF
  build_library zstd "$sources/libzstd/build/cmake" -DZSTD_BUILD_{PROGRAMS,SHARED}=OFF -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
  # Its one probe that runs a program asks whether zlib was built for Visual Basic. The answer is no.
  build_library archive "$sources/libarchive" -DCMAKE_CROSSCOMPILING_EMULATOR=/bin/false \
    -DENABLE_{ACL,CAT,CNG,CPIO,EXPAT,LIBB2,LIBXML2,LZ4,OPENSSL,PCREPOSIX,TAR,TEST,WERROR,XATTR}=OFF
  # It always builds a shared library too, which CMake would prefer.
  rm -f "$prefix"/lib/libarchive.{so*,dll.a}
  # A static library does not name the libraries that it needs. A linker script in its place does.
  local name parts=("$work"/parts/archive/libarchive/libarchive{,_static}.a) inputs=''
  for name in "${parts[@]}" "$prefix"/lib/lib{bz2,*lzma,zstd,z}.a; do [[ ! -f $name ]] || inputs+=" \"$name\""; done
  echo "INPUT($inputs \"$iconv_library\")" >"$prefix/lib/libarchive.a"
}

build_test_libraries() { build_library googletest "$sources/googletest"; }

# copy_conda_licences PACKAGE FOLDER: nothing if the platform does not use that package.
copy_conda_licences() {
  local record
  for record in "$iconv/conda-meta/$1"-[0-9]*.json; do
    [[ -f $record ]] || continue
    cp -rT "$(sed -n 's/^ *"extracted_package_dir": "\(.*\)",$/\1/p' "$record")/info/licenses" "$2/$1"
  done
}

# copy_licences FOLDER: those of all that a package holds beside our own code.
copy_licences() {
  local name
  mkdir -p "$1"
  for name in "${source_packages[@]}"; do
    [[ $name == googletest ]] || cp "$sources/$name/debian/copyright" "$1/$name.txt"
  done
  for name in "${header_packages[@]}"; do cp "/usr/share/doc/$name/copyright" "$1/${name%-dev}.txt"; done
  for name in libiconv vc14_runtime; do copy_conda_licences "$name" "$1"; done
  [[ ! -d $iconv/Library ]] || cp /usr/share/doc/mingw-w64-common/copyright "$1/mingw-w64.txt"
  [[ ! -d $iconv/Library ]] || cp /usr/share/doc/gcc-mingw-w64-base/copyright "$1/gcc.txt"
  cp /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2.1} "$1"
}
