#!/usr/bin/env bash
# Joins a server on the loopback, and wins its level with real keys. Usage: join_test.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/driver.sh"

start_display
printf "title = 'Stroll'\nmap = '''\nP..B..E\n#######'''\n" >"$scratch/stroll.toml"
"$1" host "$scratch/stroll.toml" --headless --once --bind 127.0.0.1 --port 0 --code 7 \
    2>"$scratch/host" &
started+=($!)
eventually "the host did not listen" grep -q 'listening on port' "$scratch/host"
port=$(sed -n 's/listening on port //p' "$scratch/host")

start_game "$1" join 127.0.0.1 --port "$port" --code 7 --name Ada
await_title "Stroll (joined) - Kladfall"
xdotool keydown space keydown Right
await_title "Stroll (joined) (won) - Kladfall"
printed host 'Ada joined'
! grep -v 'playing without sound' "$scratch/err" || fail "the client complained"
