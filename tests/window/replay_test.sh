#!/usr/bin/env bash
# Watches a replay from the command line, takes it over and wins. Usage: replay_test.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/driver.sh"

start_display
printf "title = 'Stroll'\nmap = '''\nP.....E\n#######'''\n" >"$scratch/stroll.toml"
"$1" run "$scratch/stroll.toml" --ticks 3600 --record "$scratch/run.replay"
start_game "$1" replay "$scratch/run.replay"
await_title "Stroll (replay) - Kladfall"
sleep 1 # the game has looked for changed files by now, and must have found none
xdotool key t
await_title "Stroll - Kladfall"
xdotool keydown Right
await_title "Stroll (won) - Kladfall"
