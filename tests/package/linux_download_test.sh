#!/usr/bin/env bash
# Plays the Linux download in a root that has only the C library, and then in a real window.
# Usage: linux_download_test.sh ARCHIVE
set -euo pipefail
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/../window/driver.sh"
bare=$scratch/root
mkdir -p "$bare/game" "$bare/tmp"
tar -xf "$1" -C "$bare/game" --strip-components=1
cd "$scratch"
touch out err

for library in $(ldd "$bare/game/bin/kladfall" | grep -o '/[^ ]*'); do
    [[ ${library##*/} =~ ^(ld-linux|libc\.|libm\.) ]] || fail "it needs $library"
    cp --parents --dereference "$library" "$bare"
done
newest=$(objdump -T "$bare/game/bin/kladfall" | grep -oP 'GLIBC_2\.\K\d+' | sort -n | tail -1)
echo "It needs glibc 2.$newest"
for library in libsdl2 freetype box2d enet; do
    [[ -s $bare/game/share/doc/kladfall/licences/$library.txt ]] || fail "$library has no licence"
done

# That root has no /proc to tell the program where it is, so a variable does.
in_root() {
    local as_root=()
    ((EUID == 0)) || as_root=(unshare --map-root-user)
    KLADFALL_DATA=/game/share/kladfall "${as_root[@]}" /usr/sbin/chroot "$bare" /game/kladfall "$@"
}
levels=/game/share/kladfall/levels
in_root test $levels >out 2>err || fail "the campaign does not pass"
in_root run $levels/the-salt-queen.toml --ticks 1 --screenshot /tmp/frame.png >out 2>err
[[ ! -s err && $(stat -c %s "$bare/tmp/frame.png") -gt 100000 ]] || fail "it drew no frame"

start_display
echo "title = 'Moved'" | cat - <(grep -v '^title' "$bare/$levels/the-rose-window.toml") >moved
mv moved "$bare/$levels/the-rose-window.toml"
SDL_AUDIODRIVER=dummy start_game "$bare/game/kladfall"
xdotool key Return key Escape
await_title "Moved - Kladfall"
sleep 1
[[ ! -s err ]] || fail "a picture, a sound or the music could not be read"
