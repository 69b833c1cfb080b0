#!/usr/bin/env bash
# help2man runs this script in place of $SUNGKA, so that one man page covers every command.
set -euo pipefail

"$SUNGKA" "$1"
if [[ $1 != --help ]]; then exit; fi
for command in $("$SUNGKA" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    printf '\n*sungka %s*\n\n' "$command"
    "$SUNGKA" "$command" --help | sed -E 's/^Usage: //; s/^(  --[a-z-]+ [^ ]+) ([^ ])/\1  \2/'
done
printf '\n*See also*\n\nThe manual, in share/doc/sungka under the prefix of the installation.\n'
