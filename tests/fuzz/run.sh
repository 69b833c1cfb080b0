#!/usr/bin/env bash
# Builds the fuzz targets with clang, and runs each for the given number of seconds.
set -euo pipefail
cd "$(dirname "$0")/../.."

CC=clang CXX=clang++ cmake -S . -B build-fuzz -G Ninja --log-level=WARNING -DSUNGKA_DEVELOP=ON \
    -DSUNGKA_SANITIZE=address,undefined,fuzzer-no-link -DCMAKE_BUILD_TYPE=Debug \
    -DCMAKE_CXX_FLAGS_DEBUG='-O1 -g1'
cmake --build build-fuzz --target fuzzers --parallel "$(nproc)"

for name in rules position protocol time_control pgn; do
    corpus=build-fuzz/corpus/$name
    mkdir -p "$corpus"
    sed -n "s/^$name: //p" tests/fuzz/seeds.txt | while read -r seed; do
        count=$((${count:-0} + 1))
        printf '%b' "$seed" >"$corpus/seed-$count"
    done
    "build-fuzz/tests/fuzz_$name" -max_total_time="${1:-60}" -max_len=400 -verbosity=0 \
        -print_final_stats=1 -artifact_prefix=build-fuzz/ "$corpus"
done
