#!/bin/sh
# Put this copy of Hexaldry in your applications menu, and open saves and replays with it.
# Run it again after moving the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}

# Inside an entry's quotes, these characters are escaped, and then each backslash is doubled.
program=$(printf %s "$here/hexaldry" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
mkdir -p "$data/applications"
{
    grep -v '^Exec=' "$here/hexaldry.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$data/applications/hexaldry.desktop"
install -D -m 644 "$here/hexaldry.png" "$data/icons/hicolor/256x256/apps/hexaldry.png"
install -D -m 644 "$here/hexaldry.xml" "$data/mime/packages/hexaldry.xml"
update-mime-database "$data/mime"
update-desktop-database "$data/applications"
echo "Hexaldry is in your applications menu."
