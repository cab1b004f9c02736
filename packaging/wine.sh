#!/usr/bin/env bash
# Build the Windows archive on Linux, or run it there. Needs Wine, micromamba and a display.
#
#   packaging/wine.sh build        dist/hexaldry-VERSION-windows-x86_64.zip
#   packaging/wine.sh run [ARGS]   unpack that archive and start hexaldry.com (or $PROGRAM)
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=${WINE_WORK:-$root/build/wine}
pins=$root/packaging/constraints.txt
packages=$work/user/Python311/site-packages

# Wine's own C runtime lacks functions that numpy calls, so Python's copy stands in for it.
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml='

set_up() {
    mkdir -p "$work"
    [ -d "$WINEPREFIX" ] || winecfg -v win10
    [ -f "$work/python/python.exe" ] ||
        micromamba create -q -y -p "$work/python" --platform win-64 -c conda-forge python=3.11
    cmp -s "$pins" "$packages/pins.txt" && return
    rm -rf "$packages"
    # pip judges "only on Windows" by the system that it runs on, so those packages are named.
    python3 -m pip install -q --target "$packages" --constraint "$pins" \
        --platform win_amd64 --python-version 3.11 --only-binary=:all: --no-compile \
        "${root}[build]" colorama pefile pywin32-ctypes
    rm -r "$packages"/{game,rules} # the build takes these from the checkout
    cp "$pins" "$packages/pins.txt"
}

case ${1:-} in
build)
    set_up
    # Wine's Python cannot start with a plain file as a standard stream, so it is given pipes.
    true | PYTHONUSERBASE=$(winepath -w "$work/user") \
        WINEPATH=$(winepath -w "$work/python/Library/bin") \
        wine "$work/python/python.exe" "$root/packaging/release/build.py" 2>&1 | cat
    ;;
run)
    shift
    rm -rf "$work/unpacked"
    python3 -m zipfile -e "$root"/dist/hexaldry-*-windows-x86_64.zip "$work/unpacked"
    game=$(echo "$work"/unpacked/*)
    cp "$work/python/ucrtbase.dll" "$game"
    true | wine "$game/${PROGRAM:-hexaldry.com}" "$@" 2>&1 | cat
    ;;
*)
    sed -n '2,5s/^# \?//p' "$0" >&2
    exit 2
    ;;
esac
