#!/usr/bin/env bash
# Builds a project with its own build file: from clean, with -O2, and for no particular CPU.
# Usage: build-project.sh cmake|make FILE
# It lists the new programs in .new-files, and leaves .some-targets-failed if any did.
set -uo pipefail

export SUNGKA_TOP=$PWD SUNGKA_PATH=$PATH
tools=/tmp/tools
mkdir "$tools"

# A build file can set flags in too many ways to edit it, so every compiler is this script.
cat >"$tools/compiler" <<'END'
#!/usr/bin/env bash
PATH=$SUNGKA_PATH
compiler=gcc
if [[ ${0##*/} == *++* ]]; then compiler=g++; fi
words=()
marks=()
while (($# > 0)); do
    case $1 in
    -arch) shift ;;
    -O* | -m* | -g* | -s | -pg | --coverage | -fsanitize* | -fprofile* | -ftest-coverage) ;;
    -Werror* | -pedantic-errors | -stdlib=* | -flto*) ;;
    # The bot runs in another folder than the one that it is built in.
    -D*) words+=("${1//"$SUNGKA_TOP"/.}") ;;
    # An empty folder is not handed in.
    -o) mkdir -p -- "$(dirname -- "${2:-.}")" && words+=("$1") ;;
    -*) words+=("$1") ;;
    # This symbol shows which programs were made from the entry point.
    *.[cC] | *.cc | *.cpp | *.cxx | *.c++)
        path=$(realpath -m --relative-to="$SUNGKA_TOP" -- "$1")
        words+=("$1")
        [[ $path == *=* ]] || marks+=(-Xassembler "--defsym=sungka-source:$path=1")
        ;;
    *) words+=("$1") ;;
    esac
    shift
done
exec "$compiler" -O2 -pipe -pthread "${marks[@]}" "${words[@]}"
END
# A folder that was handed in must not fail the rule that makes it.
cat >"$tools/mkdir" <<'END'
#!/usr/bin/env bash
PATH=$SUNGKA_PATH exec mkdir -p "$@"
END
chmod +x "$tools"/*
for name in cc c++ gcc g++ clang clang++; do ln -s compiler "$tools/$name"; done
PATH=$tools:$PATH

# A compiler that is named by its path or its version would pass the script by.
find . -type f \( -iname '*makefile*' -o -name '*.mk' -o -name CMakeLists.txt -o -name '*.cmake' \) \
    -exec sed -i -E -e 's#(/[[:alnum:]_.-]+)+/bin/(cc|c\+\+|gcc|g\+\+|clang)#\2#g' \
    -e 's#\b(gcc|g\+\+|clang|clang\+\+)-[0-9]+\b#\1#g' {} +
find . -type f \( -name '*.sh' -o -name '*.py' \) -exec chmod +x {} +
# An IDE asks for its own version of CMake, whatever the project needs.
if [[ $1 == cmake ]]; then
    installed=$(cmake --version | sed -nE '1s/[^0-9]*([0-9]+(\.[0-9]+)*).*/\1/p')
    demand='(cmake_minimum_required\s*\(\s*VERSION\s+"?)([0-9]+(\.[0-9]+)*)[0-9.]*'
    while IFS= read -rd '' file; do
        wanted=$(sed -znE "s/.*$demand.*/\2/Ip" "$file" | tr -d '\0')
        printf '%s\n' "$wanted" "$installed" | sort -CV ||
            sed -i -zE "s/$demand/\1$installed/Ig" "$file"
    done < <(find . -type f \( -name CMakeLists.txt -o -name '*.cmake' \) -print0)
fi
remove_objects() {
    find . -type f \( -name '*.[oad]' -o -name '*.obj' -o -name '*.gch' \) -delete
    find . -name CMakeFiles -prune -exec rm -rf {} +
}
remove_objects
find . -exec touch -d 2001-01-01 {} +

new_programs() {
    find . -type f -newermt 2001-01-02 ! -name '*.so' ! -name '*.so.*' ! -name '*.o' \
        \( -executable -o ! -name '*.*' \) ! -iname makefile ! -path '*/CMakeFiles/*' -printf '%P\0'
}

folder=${2%/*}
status=0
if [[ $1 == cmake ]]; then
    # Tests often link a library that is downloaded. CMake then fails, but has written the rules
    # for the other targets.
    cmake -S "$folder" -B "$folder/.build" -G 'Unix Makefiles' -Wno-dev --no-warn-unused-cli \
        -DBUILD_TESTING=OFF -DFETCHCONTENT_FULLY_DISCONNECTED=ON -DCMAKE_SUPPRESS_REGENERATION=ON \
        -DCMAKE_BUILD_RPATH_USE_ORIGIN=ON -DCMAKE_POLICY_VERSION_MINIMUM=3.5 >/dev/null || status=$?
    [[ -f $folder/.build/Makefile ]] || exit 1
    make=(make --silent --keep-going -C "$folder/.build")
else
    make=(make --always-make --keep-going --no-print-directory -C "$folder" -f "${2##*/}")
fi
"${make[@]}" || status=$?
# The first target may only print help.
if ((status == 0)) && [[ -z $(new_programs | tr -d '\0') ]]; then
    "${make[@]}" all 2>/dev/null
fi

remove_objects
new_programs >.new-files
if ((status != 0)); then
    [[ -s .new-files ]] || exit "$status"
    touch .some-targets-failed
fi
# Links are not kept, and a shared library is found through one.
find . -type l -name '*.so*' -exec bash -c \
    'for link; do cp --remove-destination -- "$(realpath -- "$link")" "$link"; done' copy {} +
