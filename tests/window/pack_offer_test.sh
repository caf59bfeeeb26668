#!/usr/bin/env bash
# Joins a host whose level is from a pack, and accepts that pack. Usage: pack_offer_test.sh PROGRAM
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/window/driver.sh
source "$here/driver.sh"

start_display
mkdir -p "$scratch/gift/images" "$scratch/gift/data"
echo "name = 'Gift'" >"$scratch/gift/pack.toml"
cp "$here/../../assets/images/blocks/glass.png" "$scratch/gift/images/ice.png"
printf "[[material]]\nname = 'ice'\ndensity = 22\nenergy_threshold = 900\ntexture = 'ice.png'\n" \
    >"$scratch/gift/data/materials.toml"
printf "title = 'Rink'\nmap = '''\nP..E..\n######'''\n[[block]]\nat = [5, 0]\nmaterial = 'ice'\n" \
    >"$scratch/gift/rink.toml"
"$1" host "$scratch/gift/rink.toml" --headless --once --bind 127.0.0.1 --port 0 2>"$scratch/host" &
started+=($!)
eventually "the host did not listen" grep -q 'listening on port' "$scratch/host"

start_game "$1" join 127.0.0.1 --port "$(grep -oP 'listening on port \K[0-9]+' "$scratch/host")"
await_title "The host's pack - Kladfall"
[[ ! -e $scratch/kladfall/packs ]] || fail "something was stored unasked"
xdotool key Return
await_title "Rink (joined) - Kladfall"
cmp "$scratch/gift/images/ice.png" "$scratch"/kladfall/packs/*/images/ice.png ||
    fail "the pack did not arrive whole"
xdotool keydown Right
await_title "Rink (joined) (won) - Kladfall"
