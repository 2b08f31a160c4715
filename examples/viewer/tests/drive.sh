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
    export XDG_STATE_HOME=$scratch/state
    trap 'exec 2>/dev/null; kill -KILL $viewer_pid || true; kill $display_pid || true; wait; rm -rf "$scratch"' EXIT
    Xvfb -displayfd 3 -screen 0 2560x1440x24 -nolisten tcp -noreset 3>display 2>xvfb.log &
    display_pid=$!
    wait_until 60 test -s display || fail "Xvfb did not start: $(cat xvfb.log)"
    DISPLAY=:$(cat display)
    export DISPLAY
}

find_window() {
    window=$(xdotool search --name '^gridstone \|' 2>/dev/null)
}

# launch [VIEWER_OPTION...]: the last viewer is killed, so that it saves nothing.
launch() {
    [ -z "$viewer_pid" ] || { kill -KILL "$viewer_pid" && wait "$viewer_pid"; } 2>/dev/null || true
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

# tap X Y: presses and lets go in one instant, as a touchpad does.
tap() {
    xdotool mousemove --window "$window" "$1" "$2" click --delay 0 1
}

# click X Y [PATTERN]: taps, and waits for the title to change.
click() {
    local before
    before=$(title)
    tap "$1" "$2"
    wait_until 60 title_is_not "$before" || fail "a click on $1,$2 did nothing: $before"
    [ $# = 2 ] || shows "$3"
}

# press BUTTON [PATTERN]. This and what follows know the window at its default size, and the settings of Go.
press() {
    local -A places=(
        [Go]='680 30' [Gomoku]='790 30' [Boxes]='900 30' [Moves]='680 200' [Setup]='850 200'
        [Small]='715 246' [MoreKomi]='890 330' [MoreStones]='890 372' [Clock]='810 414'
        [Black]='810 456' [Level1]='715 498' [HigherGrade]='890 540'
        [Undo]='664 594' [Redo]='770 594' [Pass]='876 594' [Hint]='664 632' [Analyse]='770 632'
        [New]='650 670' [Open]='730 670' [Save]='810 670' [Quit]='890 670'
        [Yes]='410 50' [No]='530 50' [Accept]='410 50' [Resume]='530 50'
    )
    # Without a pattern, the title need not change.
    if [ $# = 1 ]; then
        tap "${places[$1]% *}" "${places[$1]#* }"
    else
        click "${places[$1]% *}" "${places[$1]#* }" "$2"
    fi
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

# picture NAME: with SHOTS=FOLDER, photographs the window at its default size and at the smallest.
picture() {
    [ -n "${SHOTS:-}" ] || return 0
    sleep 0.4 && shoot "$SHOTS/$1.png"
    xdotool windowsize "$window" 658 490 sleep 0.6 && shoot "$SHOTS/$1-small.png"
    xdotool windowsize "$window" 940 700 sleep 0.4
}

# tap_all MOVE...: as fast as xdotool can, so that several come between two frames.
tap_all() {
    local move steps=()
    for move; do
        locate "$move"
        steps+=(mousemove --window "$window" "$x" "$y" click --delay 0 1)
    done
    xdotool "${steps[@]}"
}
