# Set-up that ./run, tests/run and .ci/run share. It expects $root, and prints to standard error only.

build_packages=(g++ cmake make libboost-dev libspdlog-dev libhwy-dev nlohmann-json3-dev)
test_packages=(libboost-test-dev python3-pytest python3-numpy python3-gevent)

# Installs the Debian packages that are missing, or names them where it may not.
need_packages() {
  command -v dpkg-query >/dev/null || return 0 # not Debian: CMake names what it cannot find
  local package missing=() sudo=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    if ! sudo -n true 2>/dev/null; then
      echo "Packages are missing. Install them with: sudo apt-get install ${missing[*]}" >&2
      exit 2
    fi
    sudo=(sudo)
  fi
  "${sudo[@]}" apt-get update -qq </dev/null >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# build FOLDER [CMAKE OPTION...]: quiet when there is nothing to do. The lock lets both ends of a
# pipe be ./run.
build() {
  local folder=$1
  shift
  mkdir -p "$folder"
  (
    flock 9
    if (($#)) || [[ ! -e $folder/cmake_install.cmake ]]; then cmake -S "$root" -B "$folder" "$@"; fi
    cmake --build "$folder" --parallel "$(nproc)" | { grep -v -e 'Built target' -e 'no work to do' || true; }
  ) 9>"$folder/lock" </dev/null >&2
}
