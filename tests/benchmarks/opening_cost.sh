#!/usr/bin/env bash
# The CPU time that a run takes to make one balanced opening, as a row of a table for each rule set.
# Usage: opening_cost.sh SUNGKA COUNT RULES...
set -euo pipefail
sungka=$1
count=$2
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# cpu_seconds RULES OPENINGS
cpu_seconds() {
    local TIMEFORMAT='%U %S'
    rm -rf "$scratch/run"
    { time "$sungka" match random random --rules "$1" --openings "$2" --pairs "$count" --seed 1 \
        --concurrency 1 --depth 1 --out "$scratch/run" &>"$scratch/log"; } 2>&1 | awk '{print $1 + $2}'
}

echo '| Rules | CPU ms for each opening |'
for rules in "${@:3}"; do
    echo "$(cpu_seconds "$rules" balanced) $(cpu_seconds "$rules" random)" |
        awk -v rules="$rules" -v count="$count" '{printf "| %s | %.0f |\n", rules, ($1 - $2) * 1000 / count}'
done
