#!/usr/bin/env bash
# A designer follows the installed tutorial. A friend installs the pack, wins it, gets a new version
# and keeps the record, and then the two play it together. Usage: tutorial_test.sh BUILD_FOLDER
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/window/driver.sh
source "$here/../window/driver.sh"
build=$1
cd "$scratch"
touch out err

cmake --install "$build" --prefix "$scratch/installed" >out
find installed -type f -exec chmod a-w {} +
# Permissions do not stop root, so the installation is also compared at the end.
fingerprint() { find installed -printf '%p %s %T@\n' | sort; }
fingerprint >before
PATH=$scratch/installed/bin:$PATH
manual=$scratch/installed/share/doc/kladfall
"$here/links_test.sh" "$manual" || fail "the manual has dead links"

start_display
become() { export XDG_CONFIG_HOME=$scratch/$1 XDG_DATA_HOME=$scratch/$1; }

# A code block with a file's name after its language is that file, and one marked sh is run.
become designer
mkdir -p museum/images museum/data
cp "$manual/docs/pictures/mammoth.png" museum/images
awk '/^```/ { close(file); file = $2; run = $1 == "```sh"; next }
     file != "" { print >file }
     run { print }' "$manual/docs/tutorial.md" >steps
sh -e steps >out 2>err || fail "a step of the tutorial failed"
printed results.xml 'failures="0"'
[[ $(grep -c '<testcase' results.xml) -gt 5 ]] || fail "too little was tested"

# Holds the keys that carve through the ice and follow GBot, until the title is this one.
win() {
    xdotool keydown l keydown Right
    await_title "$1"
    xdotool keyup l keyup Right
}

open_from_the_menu() {
    start_game kladfall
    await_title "Main menu - Kladfall"
    xdotool key Down key Down key Down key Down key Return key Return
    await_title "Night at the Museum (pack) - Kladfall"
    xdotool key Return key Return
    await_title "$1 - Kladfall"
}

quit() {
    kill "$game"
    wait "$game"
    ! grep -v 'playing without sound' err || fail "the game complained"
}

become friend
kladfall install museum.zip >out 2>err || fail "the pack was not installed"
open_from_the_menu "The Ice Hall"
win "The Ice Hall (won) - Kladfall"
quit
record=$(grep -E '^(play|best_ticks) ' friend/kladfall/progress.toml)

become designer
mv museum/hall.toml museum/cold.toml
mv museum/hall.inputs museum/cold.inputs
sed -i 's/hall.toml/cold.toml/' museum/pack.toml
sed -i 's/The Ice Hall/The Cold Hall/; s/the ice\./the ice!/' museum/cold.toml
sh ci.sh >out 2>err || fail "the new version was not packed"

become friend
kladfall install museum.zip >out 2>err || fail "the new version was not installed"
[[ $(find friend/kladfall/packs -name pack.toml | wc -l) == 1 ]] || fail "the old version stayed"
open_from_the_menu "The Cold Hall"
xdotool keydown Left sleep 4 keyup Left # so that this run is the slower one
win "The Cold Hall (won) - Kladfall"
quit
[[ $(grep -E '^(play|best_ticks) ' friend/kladfall/progress.toml) == "$record" ]] ||
    fail "the record was not kept"

become designer
kladfall host museum/cold.toml --headless --once --players 2 --bind 127.0.0.1 --port 0 2>server &
started+=($!)
eventually "the host did not listen" grep -q 'listening on port' server
port=$(grep -oP 'listening on port \K[0-9]+' server)
echo "fly 13 5; until won" >designer.inputs
kladfall join 127.0.0.1 --port "$port" --headless --name Designer --inputs designer.inputs 2>guest &
started+=($!)
eventually "the designer did not join" grep -q 'Designer joined' server
become friend
start_game kladfall join 127.0.0.1 --port "$port" --name Friend
await_title "The Cold Hall (joined) - Kladfall"
xdotool keydown Right
await_title "The Cold Hall (joined) (won) - Kladfall"
xdotool keyup Right
! grep -v 'playing without sound' err || fail "the friend's game lacked something"

fingerprint | diff before - || fail "the installation was changed"
