#!/usr/bin/env bash
# Tunes a bot whose best options are Whole = 70 and Real = 0.25, from 8 seeds for each length.
set -euo pipefail
build=$(realpath "${1:-build}")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

cat >"$work/tune.toml" <<END
depth = 1
bot = [{ command = ["$build/tests/peaked_bot"] }]
parameter = [
    { name = "Whole", start = 20, min = 0, max = 100 },
    { name = "Real", start = 0.8, min = 0, max = 1, type = "float" },
]
END
for pairs in 250 1000 4000; do
    for seed in {1..8}; do
        echo -n "$pairs pairs, seed $seed:"
        "$build/bin/sungka" tune "$work/tune.toml" --pairs "$pairs" --seed "$seed" \
            --out "$work/$pairs-$seed" 2>/dev/null | grep 'option\.'
    done
done
