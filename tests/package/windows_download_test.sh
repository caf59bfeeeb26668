#!/usr/bin/env bash
# Plays the Windows download under Wine, alone and with a Linux host on the loopback.
# Usage: windows_download_test.sh ZIP LINUX_PROGRAM
set -euo pipefail
# shellcheck source=tests/window/driver.sh
source "$(dirname "$0")/../window/driver.sh"
linux=$2
start_display
export LC_ALL=C.UTF-8 USER="Иван Петров" WINEPREFIX=$scratch/wine WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="
export SDL_AUDIODRIVER=dummy
unset SDL_VIDEODRIVER
trap 'wineserver --kill || true; finish' EXIT # the server of this prefix alone

mkdir "$scratch/Игры 𝄞" "$WINEPREFIX"
cd "$scratch/Игры 𝄞"
cmake -E tar xf "$1"
cd kladfall-*
touch "$scratch/out" "$scratch/err"
wineserver --persistent
wineboot --init 2>/dev/null
terminal() { wine kladfall.com "$@" >"$scratch/out" 2>"$scratch/err"; }

[[ $(file kladfall.exe) == *"(GUI)"* && $(file kladfall.com) == *"(console)"* ]] ||
    fail "a double click would open a console"
[[ -s licences/libsdl2.txt && -s licences/mingw-w64-common.txt ]] || fail "a licence is missing"
terminal --version
[[ $(<"$scratch/out") == "$("$linux" --version)" ]] || fail "it is another version"
terminal check "нет такого.toml" && fail "a missing file gave status 0"
printed err "нет такого.toml"
terminal test levels || fail "the campaign does not pass"

mkdir -p "мой набор/глава"
echo "name = 'Набор'" >"мой набор/pack.toml"
walk="мой набор/глава/прогулка.toml"
printf "title = 'Walk'\nmap = '''\nP..B..E\n#######'''\n" >"$walk"
terminal pack "мой набор" -o "набор.zip" || fail "it made no pack"
terminal install "набор.zip" || fail "it did not install its own pack"
"$linux" check "набор.zip" >"$scratch/out" 2>"$scratch/err" || fail "Linux refuses that pack"

saves="$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/kladfall"
start_game wine kladfall.exe "$walk"
await_title "Walk - Kladfall"
xdotool keydown space keydown Right
await_title "Walk (won) - Kladfall"
xdotool keyup space keyup Right
eventually "no progress was kept" grep -qs 'finished = true' "$saves/progress.toml"
[[ -z ${SCREENSHOT:-} ]] || import -window root "$SCREENSHOT"
[[ ! -s $scratch/err ]] || fail "the game complained"
kill "$game"
wait "$game" || true

# play_together HOST... -- CLIENT...
play_together() {
    local host=()
    while [[ $1 != -- ]]; do host+=("$1") && shift; done
    "${host[@]}" host "$walk" --headless --once --bind 127.0.0.1 --port 0 2>"$scratch/host" &
    started+=($!)
    eventually "the host did not listen" grep -q 'listening on port [0-9]*,' "$scratch/host"
    echo "shoot right 4; 600 right; expect won" >walk.inputs
    "${@:2}" join 127.0.0.1 --port "$(grep -oP 'on port \K[0-9]+' "$scratch/host")" --headless \
        --inputs walk.inputs >"$scratch/out" 2>"$scratch/err" || fail "$2 did not win as a client"
    rm "$scratch/host"
}
play_together "$linux" -- wine kladfall.com
play_together wine kladfall.com -- "$linux"

# Each solution is recorded on one system and played on the other. Maths libraries differ in their
# last bits, so not all verify, but each must play to its end.
cross_play() {
    local level name recorded played verified=0 won=0 all=0
    for level in levels/*.gold.inputs; do
        name=${level%.gold.inputs}
        recorded=$($1 run "$name.toml" --inputs "$name.inputs" --record "$3.replay" --json)
        if played=$($2 replay "$3.replay" --verify --json 2>/dev/null); then
            verified=$((verified + 1))
        else
            played=$($2 run "$name.toml" --inputs "$3.replay" --json)
        fi
        if [[ $(field outcome "$played") == won ]]; then
            won=$((won + 1))
        elif [[ $(field outcome "$played") == playing ]]; then
            [[ $(field tick "$played") == "$(field tick "$recorded")" ]] || fail "$name stopped short"
        fi
        all=$((all + 1))
    done
    echo "Of $all replays from $3, $verified verify on the other system, and $won win there"
}
field() { grep -oP "\"$1\": *\"?\\K\\w+" <<<"$2"; }
on_linux() { "$linux" "$@"; }
on_windows() { wine kladfall.com "$@"; }
(trap - EXIT && cross_play on_linux on_windows Linux) &
other_way=$!
cross_play on_windows on_linux Windows
wait "$other_way"
