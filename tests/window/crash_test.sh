#!/usr/bin/env bash
# Crashes the game in mid-level, and starts it twice more. Usage: crash_test.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/driver.sh"

start_display
ulimit -c 0
printf "title = 'Walk'\nmap = '''\nP.\$..#E\n#######'''\n" >"$scratch/walk.toml"
start_game "$1" "$scratch/walk.toml"
await_title "Walk - Kladfall"
xdotool keydown Right sleep 3 keyup Right
kill -ABRT "$game"
! wait "$game" || fail "the crash ended with status 0"

cat "$scratch"/kladfall/crashes/*.txt >"$scratch/report"
printed report "Window: Walk"
printed report "Cause: an abort"
"$1" run "$scratch/walk.toml" --inputs "$scratch"/kladfall/crashes/*.replay --json >"$scratch/state"
grep -q '"gold": *1' "$scratch/state" || fail "the replay is not that of the run"

start_game "$1"
await_title "After a crash - Kladfall"
printed err "$scratch/kladfall/crashes/"
xdotool key Return
await_title "Main menu - Kladfall"
kill "$game"
wait "$game"

start_game "$1"
await_title "Main menu - Kladfall"
