#!/usr/bin/env bash
# Follows every link in a manual, to its file and its heading. Usage: links_test.sh FOLDER
set -euo pipefail
folder=$(cd "$1" && pwd -P)
export LC_ALL=C
links=0 dead=0

anchors_of() {
    sed -n 's/^#\+ //p' "$1" | tr '[:upper:] ' '[:lower:]-' | tr -cd 'a-z0-9_\n-'
}

while IFS= read -r page; do
    while IFS='#' read -r file anchor; do
        links=$((links + 1))
        target=$(realpath -m "$(dirname "$page")/${file:-$(basename "$page")}")
        if [[ $target != "$folder"/* || ! -e $target ]] ||
            { [[ -n $anchor ]] && ! grep -qxF "$anchor" <(anchors_of "$target"); }; then
            echo "$page: dead link to $file#$anchor" >&2
            dead=$((dead + 1))
        fi
    done < <(grep -oP '\]\(\K(?!https?:)[^)]+' "$page")
done < <(find "$folder" -name '*.md')

echo "$links links, $dead dead"
((links > 0 && dead == 0))
