# shellcheck shell=bash
# shellcheck disable=SC2034 # the lists are for the scripts that source this file
# Shared by the scripts in tools: the packages that the project needs, and how it is built.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

build_packages=(g++ cmake ninja-build ccache pkg-config libsdl2-dev libsdl2-image-dev
    libsdl2-mixer-dev libsdl2-ttf-dev libbox2d-dev libtomlplusplus-dev
    nlohmann-json3-dev libcli11-dev libfmt-dev libimgui-dev libstb-dev libpugixml-dev zlib1g-dev
    libzstd-dev libenet-dev libutfcpp-dev libzip-dev)
packing_packages=(dpkg-dev file debian-archive-keyring)
windows_packages=(g++-mingw-w64-x86-64-posix)
wine_packages=(wine wine64)
test_packages=(catch2 xvfb xdotool tiled python3-pil "${packing_packages[@]}")
sanitizer_packages=(clang-19 libclang-rt-19-dev)
lint_packages=(clang-format-19 shellcheck mypy python3-numpy python3-pil python3-typeshed
    python3-fonttools desktop-file-utils appstream mandoc)

# Clang builds instrumented code sooner than GCC does, and the result runs faster.
sanitizer_options=(-DCMAKE_CXX_COMPILER=clang++-19 -DKLADFALL_SANITIZE=ON
    -DCMAKE_BUILD_TYPE=Debug "-DCMAKE_CXX_FLAGS_DEBUG=-O1 -gline-tables-only")

# Installs those of the packages that are missing, and says which.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. Make sure that it has its versions of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if ! dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$root/$1 generator=()
    shift
    # A folder that plain cmake has set up keeps its own generator.
    [[ -f $folder/CMakeCache.txt ]] || generator=(-G Ninja)
    cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >&2
}

# build FOLDER [TARGET]
build() {
    # Lets ccache serve a checkout in another folder, and files that use a precompiled header.
    NINJA_STATUS='[%p, %es] ' CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 CCACHE_SLOPPINESS=pch_defines,time_macros \
        cmake --build "$root/$1" --parallel "$(nproc)" --target "${2:-all}" >&2
}

# Only build/kladfall. A folder that is already set up keeps its options.
build_game() {
    install_packages "${build_packages[@]}"
    if [[ ! -f $root/build/build.ninja && ! -f $root/build/Makefile ]]; then
        echo "Building the game, which takes a few minutes the first time only." >&2
        configure build -DBUILD_TESTING=OFF
    fi
    build build kladfall
}
