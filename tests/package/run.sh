#!/usr/bin/env bash
# Uses what we ship, from outside the checkout: run.sh install|deb|find-package|fetch-content BUILD
set -euxo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
build=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CACHE_HOME=$scratch/cache

# use_installation PREFIX
use_installation() {
    local sungka=$1/bin/sungka
    "$sungka" match sigay mcts --rules jaques-capture --openings jaques-capture --nodes 200 \
        --pairs 2 --out run
    "$sungka" report run
    test -s run/site/index.html
    test -s run/site/chart.min.js
    "$sungka" tournament "$1/share/sungka/examples/league.toml" --dry-run
    "$sungka" new python starter
    test -s "$1/share/sungka/languages/python.toml"
    "$sungka" match "'$PYTHON' bot.py" dir=starter random --depth 1 --pairs 1
    "$PYTHON" starter/spar.py --help >/dev/null
    zgrep -q 'SUNGKA WORKER' "$1"/share/man/man1/sungka.1*
    # A build with a conda environment takes its libraries from there.
    if [[ -z $SUNGKA_ENVIRONMENT ]] && grep -rlF "$checkout/" "$1"; then
        echo 'These lead back to the checkout.'
        exit 1
    fi
}

# build_outside_bot CMAKE_ARGUMENT...: with no library or package of the system's to be found.
build_outside_bot() {
    awk '/^```/ { inside = $0 == "```cpp"; next } inside' \
        "$checkout/docs/write-a-bot/README.md" >main.cpp
    cmake -S "$checkout/tests/package/outside" -B outside -G Ninja "$@" \
        -DBOT_SOURCE="$scratch/main.cpp" -DCMAKE_FIND_ROOT_PATH="$scratch" \
        -DCMAKE_FIND_ROOT_PATH_MODE_{PACKAGE,LIBRARY,INCLUDE}=ONLY
    cmake --build outside --parallel 2
    "$build/bin/sungka" check outside/mine
}

case $1 in
install)
    cmake --install "$build" --prefix first-place
    mv first-place 'an other place'
    use_installation "$scratch/an other place"
    ;;
deb)
    cpack --config "$build/CPackConfig.cmake" -B .
    depends=$(dpkg-deb --field sungka_*.deb Depends)
    for needed in bubblewrap libnats libsqlite3 libarchive libboost-program-options; do
        grep -q "$needed" <<<"$depends"
    done
    dpkg-checkbuilddeps -I -d "$depends" /dev/null
    dpkg-deb --extract sungka_*.deb root
    use_installation "$scratch/root/usr"
    ;;
find-package)
    cmake --install "$build" --prefix prefix
    build_outside_bot -DCMAKE_PREFIX_PATH="$scratch/prefix"
    ;;
fetch-content)
    # A repository of its own, since the checkout may have changes, or no history.
    git init --quiet --initial-branch main origin
    cp -r "$checkout"/{CMakeLists.txt,engine,protocol,bots,arena} origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet -m Copy
    build_outside_bot -DSUNGKA_URL="file://$scratch/origin"
    ;;
*) exit 2 ;;
esac
