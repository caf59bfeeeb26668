#!/usr/bin/env bash
# Uses each of the editor's tools, and undoes and redoes it. Usage: editor_tools_test.sh PROGRAM
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/window/driver.sh
source "$here/driver.sh"

start_display
level=$scratch/site.toml
cp "$here/../../docs/pictures/mammoth.png" "$scratch"
cat >"$level" <<'LEVEL'
map = '''
########################
#......................#
#......................#
#......................#
#......................#
#......................#
#......................#
#......................#
#.......O..............#
#.......O..............#
#P._....O.............E#
########################
'''
LEVEL
start_game "$1" edit "$level"
await_title "site.toml (editor) - Kladfall"

# The map is shown at its own size, and these take its pixels.
left=212 top=140
point() { xdotool mousemove $((left + $1)) $((top + $2)); }
click() { point "$1" "$2" && xdotool click 1; }
drag() { point "$1" "$2" && xdotool mousedown 1 && point "$3" "$4" && xdotool mouseup 1; }
widget() { xdotool mousemove "$1" "$2" click 1; }

save() {
    await_title "site.toml* (editor) - Kladfall"
    xdotool key ctrl+s
    await_title "site.toml (editor) - Kladfall"
}

# made TEXT: the last step has put this into the file, and one undo takes it back.
made() {
    cp "$level" "$scratch/before"
    ! grep -qF -- "$1" "$level" || fail "$1 was there already"
    save
    grep -qF -- "$1" "$level" || fail "it did not make $1 in: $(cat "$level")"
    xdotool key ctrl+z
    save
    diff -B <(sort -u "$scratch/before") <(sort -u "$level") || fail "undo did not take back $1"
    xdotool key ctrl+y
    save
}

xdotool key b && drag 260 260 280 340 && made 'bond = "structure"'
xdotool key 6 && drag 384 96 512 128 && made 'size = [128, 32]'
xdotool key j && click 448 112 && made 'kind = "hinge"'
widget 60 269 && drag 400 48 400 112 && made 'kind = "rope"'
xdotool key 8 && click 112 336 && click 448 112 && made 'motor = "link"'
xdotool key f && click 272 304 && made 'kind = "gold"'
xdotool key m && click 272 240 && made 'actor = "laser_turret"'
xdotool key t && click 80 336 && made 'text = "A sign"'
xdotool key d && click 160 160 && made '[[decal]]'

xdotool key 5 && drag 260 340 324 340 && made 'at = [10.5, 9.5]'
click 490 120 && xdotool key h && made 'speed = -45'
click 490 120 && xdotool key ctrl+c ctrl+v && click 160 80 && made 'at = [3, 2.75]'
drag -12 192 -76 192 && made '..########################'
xdotool key Home

widget 258 18
await_title "site.toml (open) - Kladfall"
widget 450 180
await_title "site.toml (picture) - Kladfall"
xdotool key Return
await_title "site.toml* (editor) - Kladfall"
click 560 260 && made 'picture = "mammoth'

xdotool key space
await_title "site.toml (running) - Kladfall"
xdotool key space key F1
await_title "site.toml (help) - Kladfall"
xdotool key Escape
[[ -z ${SCREENSHOT:-} ]] || { click 560 260 && sleep 2 && import -window root "$SCREENSHOT"; }

widget 202 18
await_title "site.toml (pack) - Kladfall"
xdotool sleep 1 type Sent
xdotool key Return
await_title "untitled.toml (pack) - Kladfall"
[[ -s $scratch/sent/pack.toml && -n $(compgen -G "$scratch/sent/*.png") ]] ||
    fail "the pack lacks its manifest or the level's picture"
