#!/usr/bin/env bash
# The window fits a small screen, and keeps the size that it is given. Usage: size_test.sh PROGRAM
set -euo pipefail
here=$(dirname "$0")
screen=1024x600
# shellcheck source=tests/window/driver.sh
source "$here/driver.sh"

size() {
    xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p'
}

quit() {
    xdotool key Up key Return
    wait "$game" || fail "the game ended with status $?"
}

start_display
start_game "$1"
[[ $(size) == 1024x560 ]] || fail "the window opened at $(size)"
xdotool windowsize --sync "$window" 800 450
quit

start_game "$1"
[[ $(size) == 800x450 ]] || fail "the window opened again at $(size)"
quit
