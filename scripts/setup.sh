# shellcheck shell=bash
# shellcheck disable=SC2034  # The scripts that source this one read its variables.
# What the scripts that build share: installing packages, and configuring and building a preset.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

build_packages=(
  g++ cmake ninja-build python3-glad
  libglfw3-dev libimgui-dev libglm-dev libstb-dev libtinyobjloader-dev libuv1-dev
  libegl-dev libopengl-dev libcli11-dev nlohmann-json3-dev libfmt-dev libmuparser-dev libdeflate-dev
  libfast-float-dev libegl-mesa0 libglx-mesa0 libgl1 libgl1-mesa-dri
  fonts-inter fonts-jetbrains-mono fonts-fork-awesome
)
test_packages=(catch2 xvfb xdotool x11-apps x11-utils imagemagick ffmpeg glslang-tools locales)

apt_get() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -y -qq -o Dpkg::Use-Pty=0 --no-install-recommends "$@" >&2
}

# Installs those of the named Debian or Ubuntu packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "No apt here: install the libraries that docs/building.md lists yourself." >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | head -n 1) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}" >&2
  apt_get update
  apt_get install "${missing[@]}"
}

# Chooses the preset that `configure` and `build` use, and with it `build_folder`.
use_preset() {
  preset=$1
  build_folder=$root/build-$preset
  [[ $preset != release ]] || build_folder=$root/build
}
use_preset release

# Passes its arguments to CMake, whose chatter stays off standard output.
configure() {
  cmake -S "$root" --preset "$preset" --log-level=WARNING \
    ${DAPPLE_WERROR:+"-DDAPPLE_WERROR=$DAPPLE_WERROR"} "$@" >/dev/null
}

build() {
  cmake --build "$build_folder" --parallel "$cores" --target "$@" >&2
}

build_program() {
  install_packages "${build_packages[@]}"
  [[ -f $build_folder/build.ninja ]] || configure -DDAPPLE_TESTS=OFF
  build dapple
}
