# The toolchains beyond the machine's own, for cmake/package and .ci/run. It expects setup.sh.

toolchains=${XDG_CACHE_HOME:-$HOME/.cache}/nqueens-toolchains
werror=-DNQUEENS_WERROR=${NQUEENS_WERROR:-OFF}

# need_conda NAME PACKAGE...: installs these conda-forge packages in $toolchains/NAME, unless it has them.
need_conda() {
  local folder=$toolchains/$1
  shift
  if [[ $(cat "$folder/asked-for" 2>/dev/null) == "$*" ]]; then return; fi
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to install from conda-forge: $*" >&2
    exit 2
  fi
  echo "Installing $*" >&2
  rm -rf "$folder"
  quietly micromamba create -y -p "$folder" -c conda-forge "$@"
  echo "$*" >"$folder/asked-for"
}

# Several builds compile the same files in folders side by side, and all but the first get them from the cache.
use_ccache() {
  need_packages ccache ninja-build
  export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 CMAKE_GENERATOR=Ninja
  export CMAKE_C_COMPILER_LAUNCHER=ccache CMAKE_CXX_COMPILER_LAUNCHER=ccache
}

# The npm package needs Node 20 and the playground 20.19, where Debian 12 has 18.
use_node() {
  local version
  version=$(node --version 2>/dev/null) || version=v0
  if command -v npm >/dev/null && printf '%s\n' v20.19 "$version" | sort --version-sort --check=quiet; then return; fi
  need_conda node nodejs=22
  PATH=$toolchains/node/bin:$PATH
}

# Each of these installs a toolchain, and sets `toolchain` to the CMake options that choose it.

# The newest compiler, CMake and libraries, with a glibc as old as a manylinux wheel needs.
use_newest() {
  need_conda newest gxx_linux-64 sysroot_linux-64=2.28 cmake libhwy libboost-devel 'spdlog>=1.15' fmt \
    nlohmann_json utfcpp
  local bin=$toolchains/newest/bin
  PATH=$bin:$PATH
  toolchain=(-DCMAKE_C_COMPILER="$bin/x86_64-conda-linux-gnu-gcc" -DCMAKE_CXX_COMPILER="$bin/x86_64-conda-linux-gnu-g++"
    -DCMAKE_PREFIX_PATH="$toolchains/newest" -DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON "$werror")
}

use_mingw() {
  need_packages "${build_packages[@]}" g++-mingw-w64-x86-64-posix
  toolchain=(-DCMAKE_TOOLCHAIN_FILE="$root/cmake/toolchains/windows.cmake" "$werror")
}

use_zig() {
  need_packages "${build_packages[@]}"
  need_conda zig zig=0.15
  PATH=$PATH:$toolchains/zig/bin
  toolchain=(-DCMAKE_TOOLCHAIN_FILE="$root/cmake/toolchains/macos.cmake" "$werror")
}
