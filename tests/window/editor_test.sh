#!/usr/bin/env bash
# Draws a level, undoes, redoes, test-plays, saves and reopens it. Usage: editor_test.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/driver.sh"

start_display
printf "# My note\nmap = '''\nP......E\n#......#'''\n" >"$scratch/mine.toml"
start_game "$1" edit "$scratch/mine.toml"
await_title "mine.toml (editor) - Kladfall"

# The map is shown twice as large, in the middle of the canvas.
xdotool mousemove 430 360 mousedown 1 mousemove 760 360 mouseup 1
await_title "mine.toml* (editor) - Kladfall"
xdotool key ctrl+z
await_title "mine.toml (editor) - Kladfall"
xdotool key ctrl+y
await_title "mine.toml* (editor) - Kladfall"

xdotool mousemove 530 300 key F2
await_title " (test) - Kladfall"
xdotool keydown Right
await_title "mine.toml* (editor) - Kladfall"
xdotool keyup Right key Escape
await_title "mine.toml* (save first?) - Kladfall"
xdotool key Return
await_title "Main menu - Kladfall"
xdotool key Up key Return
wait "$game" || fail "the game ended with status $?"
printed mine.toml '# My note'
printed mine.toml '########'

start_game "$1" edit "$scratch/mine.toml"
await_title "mine.toml (editor) - Kladfall"
xdotool mousemove 430 360 click 3 key ctrl+s
eventually "the reopened level was not saved" grep -qF '#.######' "$scratch/mine.toml"

# Ctrl+S saves from within a text box too. A box takes letters only from the frame after its click.
titles_and_saves() {
    xdotool mousemove 1190 79 mousedown 1 sleep 0.2 mouseup 1 sleep 0.2 key z sleep 0.2 key ctrl+s
    grep -q '^title = "z' "$scratch/mine.toml"
}
eventually "the typed title was not saved" titles_and_saves
