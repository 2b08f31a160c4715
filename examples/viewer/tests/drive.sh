# shellcheck shell=bash
# Runs the viewer on a display of its own and works its mouse and keys. The window's title says
# what it shows, so every step waits for a title, not for a time.
# shellcheck source=.ci/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../../.ci/lib.sh"

need_packages xvfb xdotool libx11-6 libxcursor1 imagemagick jq
built=$(realpath -m "${CARGO_TARGET_DIR:-target}")/release
viewer=$built/examples/viewer
viewer_pid='' display_pid=''

# The viewer, with any $features, and the command that referees its records.
build() {
    cargo build -q --release --example viewer --bin gridstone --features "${features:-}"
}

# wait_until SECONDS COMMAND...
wait_until() {
    local deadline=$((SECONDS + $1))
    until "${@:2}"; do
        [ "$SECONDS" -le "$deadline" ] || return 1
        sleep 0.01
    done
}

# Files are saved in $scratch from here on.
start_display() {
    cd "$scratch" || exit
    trap 'kill $viewer_pid $display_pid 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
    Xvfb -displayfd 3 -screen 0 2560x1440x24 -nolisten tcp -noreset 3>display 2>xvfb.log &
    display_pid=$!
    wait_until 60 test -s display || fail "Xvfb did not start: $(cat xvfb.log)"
    DISPLAY=:$(cat display)
    export DISPLAY
}

find_window() {
    window=$(xdotool search --name '^gridstone \|' 2>/dev/null)
}

# launch [VIEWER_OPTION...]
launch() {
    [ -z "$viewer_pid" ] || { kill "$viewer_pid" && wait "$viewer_pid"; } || true
    wait_until 60 eval '! find_window' || fail "the last window is still open"
    "$viewer" "$@" >viewer.out 2>viewer.log &
    viewer_pid=$!
    wait_until 60 find_window || fail "no window: $(cat viewer.log)"
    # With no window manager, keys go to the window under the pointer.
    point_at 2 2
}

# Waits for the viewer to end by itself, and to do so without an error.
ends() {
    wait_until 60 eval '! find_window' || fail "the window is still open: $(title)"
    wait "$viewer_pid" || fail "the viewer failed: $(cat viewer.log)"
    viewer_pid=''
}

title() {
    xdotool getwindowname "$window"
}

title_has() {
    [[ $(title) =~ $1 ]]
}

title_is_not() {
    [ "$(title 2>/dev/null)" != "$1" ]
}

# shows PATTERN
shows() {
    wait_until 60 title_has "$1" || fail "expected '$1' in '$(title)'"
}

# key KEY [PATTERN]
key() {
    xdotool key "$1"
    [ $# = 1 ] || shows "$2"
}

point_at() {
    xdotool mousemove --window "$window" "$1" "$2"
}

# click X Y [PATTERN]: holds the button until the title changes. A starved viewer can miss the gap
# between two clicks, so it is pressed again if nothing happens.
click() {
    local before _
    before=$(title)
    for _ in 1 2 3 4; do
        xdotool mousemove --window "$window" "$1" "$2" sleep 0.02 mousedown 1
        if wait_until 8 title_is_not "$before"; then
            xdotool mouseup 1
            [ $# = 2 ] || shows "$3"
            return
        fi
        xdotool mouseup 1 sleep 0.5
    done
    fail "a click on $1,$2 did nothing: $before"
}

# press BUTTON [PATTERN]. This and what follows know the window at its default size.
press() {
    local -A places=(
        [Go]='680 30' [Gomoku]='790 30' [Boxes]='900 30' [Small]='660 68' [Larger]='900 68' [Rules]='790 106'
        [Undo]='680 594' [Redo]='900 594' [Pass]='680 632' [Resign]='900 632'
        [Off]='730 152' [Black]='810 152' [White]='890 152' [Level1]='715 190' [Level5]='905 190' [Hint]='770 632'
        [New]='660 670' [Save]='760 670' [Quit]='900 670'
        [Yes]='410 50' [No]='530 50' [Accept]='410 50' [Resume]='530 50'
    )
    click "${places[$1]% *}" "${places[$1]#* }" "${@:2}"
}

# locate MOVE: sets x and y to its place on the square board that the title names.
locate() {
    [[ $(title) =~ (Go|Gomoku|Boxes)\ ([0-9]+)x ]]
    local game=${BASH_REMATCH[1]} side=${BASH_REMATCH[2]} letters=ABCDEFGHIJKLMNOPQRSTU cell across down
    # `across` and `down` are in half cells from the centre.
    if [ "$game" = Boxes ]; then
        [[ $1 =~ ([hv])([0-9]+),([0-9]+) ]]
        cell=$((5340 / (10 * side + 3))) across=$((2 * BASH_REMATCH[2] - side)) down=$((2 * BASH_REMATCH[3] - side))
        if [ "${BASH_REMATCH[1]}" = h ]; then across=$((across + 1)); else down=$((down + 1)); fi
    else
        [ "$game" = Gomoku ] || letters=${letters/I/}
        letters=${letters%"${1:0:1}"*}
        cell=$((534 / side)) across=$((2 * ${#letters} - side + 1)) down=$((side + 1 - 2 * ${1:1}))
    fi
    cell=$((cell < 170 ? cell : 170))
    x=$((307 + across * cell / 2)) y=$((393 + down * cell / 2))
}

# try MOVE PATTERN: clicks a little off the move's place, as a person would.
try() {
    locate "$1"
    click $((x + 4)) $((y - 3)) "$2"
}

# play MOVE...
play() {
    local move
    for move; do
        [[ $(title) =~ move\ ([0-9]+) ]]
        try "$move" "move $((BASH_REMATCH[1] + 1)) "
    done
}

# holds FILE JQ_CONDITION: `gridstone check` finds the record legal, and the condition true of it.
holds() {
    local report
    report=$("$built/gridstone" check --json "$1") || fail "gridstone check refuses $1: $report"
    jq -e "$2" <<<"$report" >/dev/null || fail "$1 is not $2: $report"
}

# shoot FILE
shoot() {
    import -silent -window "$window" "$1"
}
