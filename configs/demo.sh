#!/usr/bin/env bash
# Plays the demo tournament, tells its first game, and ends on the ratings.
# Usage: demo.sh [FOLDER [FLAGS OF sungka tournament]]
set -euo pipefail
cd "$(dirname "$0")/.."
sungka=${SUNGKA:-build/bin/sungka}
run=${1:-runs/$(date +%F-%H%M%S)-demo}

ratings=$("$sungka" tournament configs/demo.toml --out "$run" "${@:2}")
echo
"$sungka" show "$run" --game 1 --moves 8
echo "$ratings"
echo
echo "Watch the games at $("$sungka" report "$run")"
echo "Next, try: $sungka match \"python3 configs/examples/tiny_bot.py\" greedy"
