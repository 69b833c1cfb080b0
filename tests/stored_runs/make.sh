#!/usr/bin/env bash
# Plays one small run of each kind, and keeps it as text in a folder beside this script.
# Usage, as root: make.sh SUNGKA FOLDER
set -euo pipefail
sungka=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
kept=$here/$2

# The tests replace this path, and nothing else, in the dumps.
work=/tmp/stored-run
mkdir "$work" "$kept"
trap 'rm -r "$work"' EXIT
cd "$work"
cp "$here/bot.py" .
export PATH=/usr/bin:/bin

keep() {
    mkdir "$kept/$1"
    {
        for pragma in application_id user_version; do
            echo "PRAGMA $pragma = $(sqlite3 run/results.sqlite "PRAGMA $pragma");"
        done
        sqlite3 run/results.sqlite .dump
    } >"$kept/$1/results.sql"
    if [[ -d run/built ]]; then cp -r run/built "$kept/$1"; fi
    find "$kept/$1" -name __pycache__ -prune -exec rm -r {} +
    rm -r run
}

# play NAME ARGUMENTS...
play() {
    # An SPRT that reaches its cap exits with 3.
    "$sungka" "${@:2}" --seed "$1" --out run || (($? == 3))
    keep "$1"
}

bot_table() {
    printf '[[bot]]\nname = "pick-%s"\ncommand = "python3 bot.py"\noptions = { Pick = %s }\n' "$1" "$1"
}

small=(--rules 'jaques,holes=4,shells=3' --movetime 5000)
captures=(--rules 'arcadia-round,holes=5,shells=4' --movetime 5000)
two=('python3 bot.py' name=first 'python3 bot.py' name=second option.Pick=1)
for pick in 0 1 2 3; do bot_table $pick; done >field.toml

play match match "${two[@]}" "${small[@]}" --pairs 4
play match-captures match "${two[@]}" --rules arcadia-round --movetime 5000 --pairs 4
play match-series match "${two[@]}" --rules arcadia,holes=4,shells=3,rounds=2 --movetime 5000 --pairs 4
"$sungka" book --rules arcadia-round,holes=5,shells=4 --count 5 --seed 1 --out book.txt
play match-book match "${two[@]}" "${captures[@]}" --pairs 4 --openings book.txt
play match-start match "${two[@]}" "${small[@]}" --pairs 2 --openings start --score pair
play match-sandbox match "${two[@]}" "${captures[@]}" --pairs 2 --sandbox
play sprt sprt "${two[@]}" "${captures[@]}" --pairs 4
play round-robin tournament field.toml "${captures[@]}" --pairs 1
play gauntlet tournament field.toml "${small[@]}" --format gauntlet --pairs 2
play swiss tournament field.toml "${captures[@]}" --format swiss --pairs 1 --rounds 3
play knockout tournament field.toml "${small[@]}" --format knockout --pairs 2
play ladder tournament field.toml "${captures[@]}" --format ladder --pairs 2 --batch 2

{
    bot_table 0
    printf '[[parameter]]\nname = "Pick"\nstart = 10\nmin = 0\nmax = 20\n'
} >tune.toml
play tune tune tune.toml "${captures[@]}" --pairs 6 --batch 2

mkdir submissions
for pick in 1 2; do sed "s/^pick = 0/pick = $pick/" bot.py >submissions/entry-$pick.py; done
{
    printf 'submissions = "submissions"\nbuild-cache = "cache"\n'
    bot_table 0
} >contest.toml
play contest contest contest.toml "${small[@]}" --pairs 2

"$sungka" contest contest.toml "${small[@]}" --pairs 2 --seed standing-ladder --watch --out run 2>log &
until grep -q 'Every version is placed' log; do
    kill -0 $!
    sleep 0.2
done
kill $!
wait $! || true
keep standing-ladder
