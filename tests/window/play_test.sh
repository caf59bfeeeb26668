#!/usr/bin/env bash
# Wins a level in the real window with real key and mouse events. Usage: play_test.sh PROGRAM
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=tests/window/driver.sh
source "$here/driver.sh"

start_display
start_game "$1" "$here/errand.toml" --json --record "$scratch/run.inputs"
await_title "Errand - Kladfall"

xdotool key Escape
await_title "Errand (paused) - Kladfall"
xdotool key Escape
await_title "Errand - Kladfall"
xdotool windowsize --sync "$window" 1111 777

# Only the mouse can send GBot through the dirt. Only these keys get past the brick and the ladder.
xdotool mousemove 100 400 mousedown 1
for x in 200 300 400 500 600; do
    xdotool mousemove "$x" 400 sleep 0.05
done
xdotool mouseup 1 keydown space keydown Right keydown Up
await_title "Errand (won) - Kladfall"
xdotool keyup space keyup Right keyup Up

xdotool key Up key Return # the last item is Quit
wait "$game" || fail "the game ended with status $?"
printed out '"outcome":"won"'
printed out '"has_key":true'
printed err 'playing without sound'

# The window runs the same simulation as `run`: what it recorded gives the same hash.
hash=$("$1" replay --verify "$scratch/run.inputs" | sed 's/.* //')

printed out "\"hash\":\"$hash\""
