#!/usr/bin/env bash
# On a throwaway build machine: lets codesign use MACOS_CERTIFICATE, a .p12 file in base64.
set -euo pipefail

folder=$(mktemp -d)
keychain=$folder/signing.keychain-db
password=$(uuidgen)
trap 'rm -f "$folder/certificate.p12"' EXIT

base64 --decode <<<"$MACOS_CERTIFICATE" >"$folder/certificate.p12"
security create-keychain -p "$password" "$keychain"
security set-keychain-settings -t 7200 "$keychain"
security unlock-keychain -p "$password" "$keychain"
security import "$folder/certificate.p12" -k "$keychain" -P "$MACOS_CERTIFICATE_PASSWORD" \
    -T /usr/bin/codesign
security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
security list-keychains -d user -s "$keychain" login.keychain
