#!/usr/bin/env bash
# Builds ./.bot from the entry point and those other C or C++ sources that it needs.
# Usage: link-needed.sh COMPILER FLAG... -- INCLUDE_PATH ENTRY SOURCE...
# The sources come likeliest first.
set -uo pipefail

compiler=()
while [[ $1 != -- ]]; do
    compiler+=("$1")
    shift
done
IFS=: read -ra folders <<<"$2"
entry=$3
shift 3
language=c
if [[ ${compiler[0]} == *++* ]]; then language=c++; fi
libraries=(-lm)

mkdir -p .objects/links
trap 'rm -rf .objects' EXIT

# A project's own time.h answers "time.h", but <time.h> stays the system's. GCC ignores -iquote for
# a folder that -idirafter names too, so the latter gets a copy made of links.
cp -rs "$PWD"/* .objects/links
includes=()
for folder in "${folders[@]}" . include src; do
    includes+=(-iquote "$folder" -idirafter ".objects/links/$folder")
done

# compile_as c|c++ SOURCE OBJECT
compile_as() {
    local command=() flag
    for flag in "${compiler[@]}"; do
        [[ $flag == -std=* && $1 != "$language" ]] || command+=("$flag")
    done
    "${command[@]}" "${includes[@]}" -x "$1" -c "$2" -o "$3"
}

# compile SOURCE OBJECT. A file named .C is C on Windows, and C++ on Unix.
compile() {
    case $1 in
    *.c) compile_as c "$@" ;;
    *.C) compile_as c "$@" 2>/dev/null || { libraries+=(-lstdc++) && compile_as c++ "$@"; } ;;
    *) compile_as c++ "$@" ;;
    esac
}

# The names that no second object may define.
strong_names() {
    nm -gP --defined-only "$1" | sed -nE 's/^([^ ]+) [BDRT] .*/\1/p'
}

stem() {
    local name=${1##*/}
    name=${name%.*}
    echo "${name,,}"
}

# An old copy must not take the place of a file that has an error.
is_copy_of_broken() {
    local name
    for name in "${broken[@]}"; do
        if [[ $(stem "$1") =~ (^|[^a-z])"$name"([^a-z]|old|$) ]]; then return 0; fi
    done
    return 1
}

compile "$entry" .objects/entry.o || exit
strong_names .objects/entry.o >.objects/names

objects=()
broken=()
: >.objects/errors
for source; do
    object=.objects/${#objects[@]}.o
    if is_copy_of_broken "$source"; then
        continue
    elif ! compile "$source" "$object" 2>.objects/said; then
        broken+=("$(stem "$source")")
        cat .objects/said >>.objects/errors
        printf 'left out, because it does not compile: %s\n' "$source"
    elif clash=$(strong_names "$object" | grep -Fxf .objects/names); then
        grep -qx main <<<"$clash" || printf 'taken for an old copy and left out: %s\n' "$source"
    else
        strong_names "$object" >>.objects/names
        objects+=("$object")
    fi
done

# All are linked if they can be, because an object may register itself without being named.
"${compiler[@]}" -o .bot .objects/entry.o "${objects[@]}" "${libraries[@]}" 2>/dev/null && exit
ar rcs .objects/rest.a "${objects[@]}"
"${compiler[@]}" -o .bot .objects/entry.o .objects/rest.a "${libraries[@]}" 2>>.objects/errors &&
    exit
cat .objects/errors >&2
exit 1
