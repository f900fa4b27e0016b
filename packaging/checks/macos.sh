#!/usr/bin/env bash
# On a Mac: copies the app out of the .dmg in dist/, as a player would, and runs each command.
set -euo pipefail
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
app="$scratch/Mexican Train.app"

hdiutil attach -readonly -nobrowse -mountpoint "$scratch/volume" dist/mextrain-*.dmg
ditto "$scratch/volume/Mexican Train.app" "$app"
hdiutil detach -force "$scratch/volume"

plutil -lint "$app/Contents/Info.plist"
codesign --verify --deep --strict "$app"
python3 packaging/checks/commands.py -- "$app/Contents/MacOS/mextrain"
