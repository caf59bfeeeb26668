#!/usr/bin/env bash
# Uses the sandbox's tools and the console in the real window. Usage: tools_test.sh PROGRAM
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=tests/window/driver.sh
source "$here/driver.sh"

start_display
start_game "$1" "$here/yard.toml" --json --record "$scratch/run.inputs"
await_title "Yard - Kladfall"

xdotool key 4 mousemove 640 360 click 1 key F4 key F5 key grave
await_title "Console - Yard - Kladfall"
xdotool type "spawn_block cart 1 2"
xdotool key Return
# The cart falls onto a plate, whose trapdoor drops the runner into the exit.
await_title "Console - Yard (won) - Kladfall"

kill "$game"
wait "$game" || fail "the game ended with status $?"
printed run.inputs 'place metal square 64'
printed run.inputs 'place cart'
