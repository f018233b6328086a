# Set-up that ./run, tests/run, .ci/run and cmake/package share. It expects $root, and prints to standard error only.

build_packages=(g++ cmake make libboost-dev libfmt-dev libspdlog-dev libhwy-dev nlohmann-json3-dev libutfcpp-dev)
test_packages=(libboost-test-dev python3-pytest python3-pytest-xdist python3-numpy python3-gevent wamerican)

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
  echo "Installing ${missing[*]}" >&2
  quietly "${sudo[@]}" apt-get update
  quietly "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || { echo "$output" >&2 && return 1; }
}

# Turns the steps of make or Ninja into one line, which a terminal sees grow. Warnings and errors pass.
show_progress() {
  local line percent shown="" title="Building nqueens"
  while IFS= read -r line; do
    if [[ $line =~ ^\[\ *([0-9]+)(%|/([0-9]+))\]\ (Building|Linking) ]]; then
      percent=$((100 * BASH_REMATCH[1] / ${BASH_REMATCH[3]:-100}))
      if [[ -t 1 ]]; then
        printf '\r%s: %d%%' "$title" "$percent"
      elif [[ ! $shown ]]; then
        echo "$title..."
      fi
      shown=yes
    elif [[ ! $line =~ ^(\[|--\ |ninja:\ no\ work|Consolidate|Scanning) ]]; then
      if [[ -t 1 && $shown ]]; then printf '\r\033[K'; fi
      echo "$line"
    fi
  done
  if [[ -t 1 && $shown ]]; then printf '\r\033[K'; fi
}

# build FOLDER [CMAKE OPTION...]: quiet when there is nothing to do. The lock lets both ends of a
# pipe be ./run.
build() {
  local folder=$1
  shift
  mkdir -p "$folder"
  (
    flock 9
    if (($#)) || [[ ! -e $folder/cmake_install.cmake ]]; then cmake -S "$root" -B "$folder" "$@" >/dev/null; fi
    cmake --build "$folder" --parallel "$(nproc)" 2>&1 | show_progress
  ) 9>"$folder/lock" </dev/null >&2
}
