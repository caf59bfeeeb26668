#!/usr/bin/env bash
# Drags GBot and rewinds in the real window, and verifies each recording. Usage: mistakes_test.sh PROGRAM
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=tests/window/driver.sh
source "$here/driver.sh"
program=$1

begin() {
    start_game "$program" "$here/shaft.toml" --json --record "$scratch/run.inputs"
    await_title "Shaft - Kladfall"
}

# The state at the end is then in the file `out`.
quit_and_verify() {
    xdotool key Escape
    await_title "Shaft (paused) - Kladfall"
    xdotool key Up key Return
    wait "$game" || fail "the game ended with status $?"
    hash=$("$program" replay --verify "$scratch/run.inputs" | sed 's/.* //')
    printed out "\"hash\":\"$hash\""
}

start_display

# A drag that is 14 px off the shaft's middle. The arena is shown 1.25 times as large, once the
# sidebar has gone.
begin
xdotool key space sleep 1 mousemove 600 200 mousedown 1 mousemove 618 200 sleep 0.2
for y in 240 280 320 360; do
    xdotool mousemove 618 "$y" sleep 0.1
done
xdotool sleep 1 mouseup 1
quit_and_verify
printed out '"cell":[3,5]'

# A drag that goes on past the screen's edge, which leaves room for a mere 80 px of the arena.
begin
xdotool key space sleep 1 windowmove "$window" 320 0 mousemove 1500 200 mousedown 1
for _ in {1..60}; do
    xdotool mousemove_relative 30 0 sleep 0.05
done
xdotool sleep 0.5 mouseup 1
quit_and_verify
printed out '"cell":[30,1]'

# From a lost game.
begin
xdotool keydown Left keydown Shift_L
await_title "Shaft (lost) - Kladfall"
xdotool keyup Left keyup Shift_L keydown BackSpace
await_title "Shaft - Kladfall"
xdotool sleep 1 keyup BackSpace sleep 0.3
quit_and_verify
printed out '"outcome":"playing"'
printed run.inputs ' rewound'

# From the third minute to the start: a run of three minutes is taken over at its end.
printf '20 right\n10780 wait\n' >"$scratch/long"
"$program" run "$here/shaft.toml" --inputs "$scratch/long" --record "$scratch/long.replay" >/dev/null
start_game "$program" replay "$scratch/long.replay" --json
await_title "Shaft (replay) - Kladfall"
xdotool mousemove 1100 676 click 1 key t
await_title "Shaft - Kladfall"
xdotool keydown BackSpace sleep 14 keyup BackSpace key space sleep 0.3 key Escape
await_title "Shaft (paused) - Kladfall"
xdotool key Up key Return
wait "$game" || fail "the game ended with status $?"
printed out '"players":[{"cell":[2,8]'
newest=$(find "$scratch/kladfall/replays/recent" -name '*_replay*' | head -1)
"$program" replay --verify "$newest" >/dev/null || fail "the rewound run does not verify"
