#!/usr/bin/env bash
# Wins a level from the title, rebinds a key, quits and starts again. Usage: evening_test.sh PROGRAM
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/window/driver.sh
source "$here/driver.sh"

start_display
mkdir -p "$scratch/game/levels"
ln -s "$here/../../assets" "$scratch/game/assets"
for level in First:P..E Second:P.E.; do # two that played alike would share one record
    printf "title = '%s'\nmap = '''\n%s\n####'''\n" "${level%:*}" "${level#*:}" \
        >"$scratch/game/levels/${level%:*}.toml"
done
export KLADFALL_DATA=$scratch/game

# win LEVEL KEY
win() {
    await_title "Main menu - Kladfall"
    xdotool key Return
    await_title "$1 - Kladfall"
    xdotool keydown "$2"
    await_title "$1 (won) - Kladfall"
    xdotool keyup "$2"
}

start_game "$1"
win First Right
xdotool key Up key Up key Return
await_title "Main menu - Kladfall"
xdotool key Up key Up key Return key Return key Down key Return
await_title "Press a key - Kladfall"
xdotool key o
await_title "Keys and gamepads - Kladfall"
xdotool key Escape key Escape key Down key Return
wait "$game" || fail "the game ended with status $?"

start_game "$1"
win Second o
printed kladfall/settings.toml 'right = ["O"'
"$1" replay --verify "$scratch"/kladfall/replays/best/first-*.replay || fail "the best run differs"
