# shellcheck shell=bash
# Fetches the sources of the libraries that the downloads have built in, and their licences.

# Each is a Debian source package and the release that it is taken from, so that a download has the
# same versions wherever it is made.
source_packages=({libsdl2,libsdl2-image,libsdl2-mixer,libsdl2-ttf,freetype,box2d,imgui}/bookworm
    {fmtlib,pugixml,zlib,libzstd,libzip}/bookworm enet/trixie)
# These are only headers, which serve any system as they are installed: PACKAGE:FOLDER.
header_packages=(nlohmann-json3-dev:nlohmann libcli11-dev:CLI libtomlplusplus-dev:toml++
    libutfcpp-dev:utf8cpp libstb-dev:stb)

# apt, with a list and a state of its own in the present folder. The machine's are not touched.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache" -o Acquire::Retries=3 \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# The archive that this machine takes Debian's own packages from.
debian_mirror() {
    # shellcheck disable=SC2016 # apt fills these in
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

# fetch_sources FOLDER: leaves a folder for each package there, and `headers` and `licences`.
fetch_sources() (
    mkdir -p "$1"/{apt/lists/partial,apt/cache,headers,licences}
    cd "$1/apt" || exit
    local package name missing=()
    for package in "${source_packages[@]}"; do
        [[ -d ../${package%/*} ]] || missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        local mirror keys=/usr/share/keyrings/debian-archive-keyring.gpg
        mirror=$(debian_mirror)
        [[ -n $mirror ]] || { echo "This needs Debian, after an apt-get update." >&2 && exit 1; }
        echo "Fetching the sources of ${missing[*]}" >&2
        printf "deb-src [signed-by=$keys] %s %s main\n" "$mirror" bookworm "$mirror" trixie >sources.list
        private_apt update
    fi
    for package in "${missing[@]}"; do
        name=${package%/*}
        private_apt source --download-only "$package" >/dev/null
        rm -rf unpacked
        dpkg-source --no-check --no-copy -q -x "$name"_*.dsc unpacked >/dev/null
        cp unpacked/debian/copyright "../licences/$name.txt"
        mv unpacked "../$name"
    done
    for package in "${header_packages[@]}"; do
        ln -sfn "/usr/include/${package#*:}" "../headers/${package#*:}"
        cp "/usr/share/doc/${package%:*}/copyright" "../licences/${package#*:}.txt"
    done
)
