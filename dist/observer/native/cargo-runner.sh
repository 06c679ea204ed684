#!/bin/sh
# Cargo starts each program through this script. A test binary of Rust's own harness is asked to log its results.
# Any other program, such as that of `cargo run` or a test with `harness = false`, starts as it is.
folder=$DEJABUG_REPORTS
case " $* " in *" --list "* | *" --logfile"* | *" --bench "*) folder= ;; esac
case $1 in */deps/*) ;; *) folder= ;; esac
if [ -z "$folder" ] || ! grep -qF 'Write logs to the specified file' "$1"; then exec "$@"; fi

unset DEJABUG_REPORTS
program=$1
shift
# Cargo's list of the binary's sources starts with the crate's root file.
cat "$program.d" >"$folder/$$.cargo-sources" 2>/dev/null
pwd >"$folder/$$.cargo-folder"
if [ -z "$DEJABUG_KEEP_GOING" ]; then exec "$program" --logfile "$folder/$$.cargo-log" "$@"; fi
"$program" --logfile "$folder/$$.cargo-log" "$@"
exit 0
