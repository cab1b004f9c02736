#!/usr/bin/env bash
# Build the Linux archive with conda-forge's Python. Needs micromamba and binutils.
#
# An archive runs Python as a shared library. conda-forge optimises that library with profiles;
# Debian and pyenv do not, and archives built with theirs play about a fifth slower.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
python=$root/build/linux/bin/python

[ -x "$python" ] || micromamba create -q -y -p "$root/build/linux" -c conda-forge python=3.11 pip
pip=("$python" -m pip install -q --root-user-action=ignore -c "$root/packaging/constraints.txt")
"${pip[@]}" hatchling editables
"${pip[@]}" --no-build-isolation --editable "${root}[build]"
"$python" "$root/packaging/release/build.py" "$@"
