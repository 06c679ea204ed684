#!/bin/sh
# Stands first on PATH as `node` when a script of the project sets NODE_OPTIONS, and adds the observer back.
folder=${0%/*}
read -r option <"$folder/option"
case $NODE_OPTIONS in
*"$option"*) ;;
*) export NODE_OPTIONS="$option${NODE_OPTIONS:+ $NODE_OPTIONS}" ;;
esac

set -f
IFS=:
for entry in $PATH; do
  if [ "$entry" != "$folder" ] && [ -f "$entry/node" ] && [ -x "$entry/node" ]; then exec "$entry/node" "$@"; fi
done
echo 'node: command not found' >&2
exit 127
