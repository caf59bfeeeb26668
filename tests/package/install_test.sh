#!/usr/bin/env bash
# Installs the build, and unpacks its Debian package, each somewhere new, and plays from there.
# Usage: install_test.sh BUILD_FOLDER
set -euo pipefail
build=$1
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/../window/driver.sh"
cd "$scratch"
touch out err

cpack --config "$build/CPackConfig.cmake" -B packages >out || fail "cpack failed"
cmake --install "$build" --prefix "$scratch/installed" >out
mv installed "moved here"
dpkg-deb --extract packages/*.deb deb

dpkg-deb --field packages/*.deb Depends >depends
for library in libsdl2-2 libsdl2-image libsdl2-mixer libsdl2-ttf libbox2d libenet; do
    printed depends "$library"
done

start_display
for prefix in "$scratch/moved here" "$scratch/deb/usr"; do
    program=$prefix/bin/kladfall
    data=$prefix/share/kladfall
    for file in applications/org.kladfall.Kladfall.desktop man/man6/kladfall.6 \
        icons/hicolor/64x64/apps/org.kladfall.Kladfall.png \
        metainfo/org.kladfall.Kladfall.metainfo.xml doc/kladfall/docs/levels.md; do
        [[ -s $prefix/share/$file ]] || fail "$file is missing"
    done
    grep -qF "\"$("$program" --version | cut -d ' ' -f 2)\"" "$prefix"/share/metainfo/* ||
        fail "the AppStream data lacks this release"
    for command in $("$program" --help | sed -n '/^Subcommands/,$s/^  \([a-z]*\) .*/\1/p'); do
        grep -q "^.It Cm $command " "$prefix/share/man/man6/kladfall.6" ||
            fail "the man page lacks $command"
    done

    # The checkout is still there, so changed copies show whose files the game reads.
    sed -i 's/^title = .*/title = "The installed copy"/' "$data/levels/the-rose-window.toml"
    ln -sf "$program" link
    start_game ./link
    xdotool key Return key Escape # past the opening
    await_title "The installed copy - Kladfall"
    kill "$game"
    wait "$game"

    level=$data/levels/09-dead-weight
    "$program" run "$level.toml" --inputs "$level.inputs" --screenshot won.png >out 2>err
    printed out "won at tick"
    [[ ! -s err ]] || fail "something is missing from the package"
    echo "not a font" >"$data/assets/fonts/kladfall.ttf"
    ! "$program" run "$level.toml" --screenshot won.png >out 2>err || fail "it uses another font"
    printed err "$data/assets/fonts/kladfall.ttf"
done
