# shellcheck shell=bash
# Starts the game in a real window on a private display, for the tests in this folder.

scratch=$(mktemp -d)
started=()

finish() {
    for pid in "${started[@]}"; do
        kill "$pid" 2>/dev/null || true
    done
    wait
    rm -rf "$scratch"
}
trap finish EXIT

fail() {
    echo "FAILED: $*" >&2
    # Asked to end, the game prints its state and writes what it was sent.
    if [[ -n ${game:-} ]] && kill "$game" 2>/dev/null; then
        wait "$game" || true
    fi
    cat "$scratch/out" "$scratch/err" "$scratch"/*.inputs >&2
    exit 1
}

# eventually WHAT COMMAND...: waits for up to a minute, so that a slow machine does not fail.
eventually() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "$what"
        sleep 0.1
    done
}

# The screen's size may be set in `screen`.
start_display() {
    Xvfb -displayfd 3 -screen 0 "${screen:-1600x1000}x24" -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
    started+=($!)
    eventually "Xvfb did not start" test -s "$scratch/display"
    DISPLAY=":$(cat "$scratch/display")"
    export DISPLAY SDL_VIDEODRIVER=x11 XDG_CONFIG_HOME="$scratch" XDG_DATA_HOME="$scratch"
    # No such driver exists: the game must play on, as on a machine without a sound card.
    export SDL_AUDIODRIVER=none
    # The system's display drivers keep memory to the end; the game's own leaks show in other tests.
    export ASAN_OPTIONS=detect_leaks=0
}

# By the title that the first frame sets: until then SDL may still move the window, or make it anew.
find_window() {
    window=$(xdotool search --onlyvisible --name ' - Kladfall$' 2>/dev/null)
}

# start_game PROGRAM ARGUMENTS...
start_game() {
    "$@" >"$scratch/out" 2>"$scratch/err" &
    game=$!
    started+=("$game")
    eventually "no window opened" find_window
    xdotool windowmove "$window" 0 0 windowfocus --sync "$window" mousemove 5 5
}

titled() {
    [[ $(xdotool getwindowname "$window") == "$1" ]]
}

await_title() {
    eventually "the title never became '$1'" titled "$1"
}

# printed FILE TEXT: FILE is out, err or another file in the scratch folder.
printed() {
    grep -qF -- "$2" "$scratch/$1" || fail "the game did not print $2"
}
