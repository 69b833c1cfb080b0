#!/usr/bin/env bash
# Builds a git revision of a bot and its parent, and plays an SPRT between them.
set -euo pipefail

usage() {
    cat <<'END'
usage: sprt-against-parent.sh BUILD BOT [SETTING...] [FLAG...]

Run it anywhere in the bot's repository. The exit status is that of sungka sprt.

  BUILD    a shell command that builds the bot in a fresh copy of the repository ("true" for none)
  BOT      the bot, as for sungka match, from the top of that copy
  SETTING  for both bots, as in option.Hash=64
  FLAG     for sungka sprt

Environment:
  NEW, OLD  the two revisions (default: HEAD, and the first parent of NEW)
  WORK      a new folder for the two builds and the run (default: one under runs/)
  SUNGKA    the arena (default: sungka on the PATH)

Example:
  sprt-against-parent.sh make ./mybot --elo0 -10 --elo1 0 --tc 1+0.01 --clock cpu --pairs 20000
END
}

# Never 1, which would read as a weaker bot.
fail() {
    echo "error: $1" >&2
    exit 2
}

if [[ ${1:-} == --help || ${1:-} == -h ]]; then
    usage
    exit
fi
(($# >= 2)) || fail 'give a build command and a bot. See --help'
build=$1 bot=$2
shift 2
settings=()
while (($# > 0)) && [[ $1 != -* ]]; do
    settings+=("$1")
    shift
done

sungka=$(command -v "${SUNGKA:-sungka}") || fail 'cannot find sungka. Put it on the PATH, or set SUNGKA'
top=$(git rev-parse --show-toplevel) || exit 2
commit_of() { git rev-parse --quiet --verify --short "$1^{commit}"; }
new=$(commit_of "${NEW:-HEAD}") || fail "there is no revision ${NEW:-HEAD}"
old=$(commit_of "${OLD:-$new^}") ||
    fail "there is no revision ${OLD:-before $new}. A shallow clone needs: git fetch --deepen 1"

work=${WORK:-runs/$(date +%F-%H%M%S)-sprt-$new}
[[ ! -e $work/new ]] || fail "$work is in use. Set WORK to a new folder, or: sungka resume $work/run"
mkdir -p "$work/new" "$work/old" || exit 2

# prepare SIDE COMMIT. Standard output is kept for the results.
prepare() {
    echo "Building $2 in $work/$1" >&2
    git -C "$top" archive "$2" | tar -x -C "$work/$1" || fail "cannot copy revision $2"
    (cd "$work/$1" && bash -ec "$build") >&2 || fail "the $1 revision, $2, does not build"
    # The arena would look in the current folder next, and play whatever was last built there.
    (cd "$work/$1" && [[ -f $bot || -f ${bot%% *} || -n $(command -v "${bot%% *}") ]]) ||
        fail "the build of $2 made no $bot"
}
prepare new "$new"
prepare old "$old"

exec "$sungka" sprt \
    "$bot" "name=new-$new" "dir=$work/new" "${settings[@]}" \
    "$bot" "name=old-$old" "dir=$work/old" "${settings[@]}" \
    --out "$work/run" "$@"
