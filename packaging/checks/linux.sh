#!/usr/bin/env bash
# Tries the .deb and the .tar.gz in dist/ on a bare Debian that has no Python. Run it as root.
#   packaging/checks/linux.sh [SUITE]        default: trixie
set -euo pipefail
cd "$(dirname "$0")/../.."

# In a mount namespace of its own, so that no mount outlives the check.
[[ ${IN_NAMESPACE:-} ]] || IN_NAMESPACE=1 exec unshare --mount packaging/checks/linux.sh "$@"

suite=${1:-trixie}
cache=${MEXTRAIN_BUILD_CACHE:-$HOME/.cache/mextrain-build}
bare=$cache/debian-$suite
version=$(python3 -c 'from mextrain import __version__; print(__version__)')

expect() {
    local what=$1
    shift
    "$@" || { echo "FAILED: $what" >&2 && exit 1; }
    echo "ok: $what"
}
not() { ! "$@"; }
inside() { chroot "$root" env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"; }
apt_get() { inside apt-get -qq -o Dpkg::Use-Pty=0 --yes --no-install-recommends "$@" >/dev/null; }

if [[ ! -d $bare ]]; then
    packaging/linux/apt_install.sh chroot
    mkdir -p "$cache"
    rm -rf "$bare.partial"
    debootstrap --variant=minbase "$suite" "$bare.partial" >"$bare.log"
    mv "$bare.partial" "$bare"
fi

scratch=$(mktemp -d "$cache/check-XXXXXX")
root=$scratch/root
Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
xvfb=$!
trap 'kill $xvfb; umount -R -l "$root"; rm -rf --one-file-system "$scratch"' EXIT

cp -a "$bare" "$root"
mount --bind "$root" "$root"
mount -t proc proc "$root/proc"
mount -t tmpfs shm "$root/dev/shm"
mkdir -p "$cache/apt-$suite" "$root/tmp/.X11-unix"
mount --bind "$cache/apt-$suite" "$root/var/cache/apt/archives"
cp /etc/hosts /etc/resolv.conf "$root/etc/"
cp dist/mextrain_"$version"_*.deb "$root/tmp/mextrain.deb"
apt_get update
inside useradd --create-home player
inside install -d -o player /home/player/work

# The X server stays outside, so that its libraries cannot hide a missing dependency.
until [[ -s $scratch/display ]]; do kill -0 $xvfb && sleep 0.1; done
display=$(<"$scratch/display")
touch "$root/tmp/.X11-unix/X$display"
mount --bind "/tmp/.X11-unix/X$display" "$root/tmp/.X11-unix/X$display"
player=(chroot --userspec=player:player "$root" env -i -C /home/player/work
    PATH=/usr/bin HOME=/home/player LANG=C.UTF-8 DISPLAY=":$display")
check_commands() {
    python3 packaging/checks/commands.py --folder "$root/home/player/work" -- "${player[@]}" "$1"
}

echo "== The .deb"
expect "it installs with its dependencies alone" apt_get install /tmp/mextrain.deb
expect "there is no Python" not inside sh -c 'command -v python3 || command -v python'
check_commands mextrain
python3 packaging/checks/whole_match.py --root "$root" -- "${player[@]}" mextrain
"${player[@]}" timeout 10 mextrain sample.mextrain || [[ $? == 124 ]]
saved=$root/home/player/.local/share/mextrain/mextrain.sqlite3
expect "the game saves in the player's folder" grep -qr installers "$(dirname "$saved")"
before=$(cksum <"$saved")

apt_get purge --autoremove mextrain
expect "it uninstalls" test -z "$(find "$root/usr" -iname '*mextrain*')"
expect "the player's data is untouched" test "$before" = "$(cksum <"$saved")"

echo "== The .tar.gz"
tar -xzf dist/mextrain-"$version"-linux-*.tar.gz -C "$root/home/player"
portable=/home/player/mextrain-$version/mextrain
# A desktop has fonts and these, which Python itself needs before it can say anything.
apt_get install fonts-dejavu-core libffi8 libsqlite3-0
advice=$("${player[@]}" "$portable" selftest 2>&1 || true)
echo "$advice"
expect "on a bare system it says what to install" grep -q 'run: sudo apt install lib' <<<"$advice"
read -ra packages <<<"${advice##*sudo apt install }"
apt_get install "${packages[@]}"
check_commands "$portable"

echo "== Desktop files"
apt_get install /tmp/mextrain.deb appstream desktop-file-utils shared-mime-info
app=org.mextrain.MexicanTrain
expect "desktop-file-validate" inside desktop-file-validate /usr/share/applications/$app.desktop
metainfo=/usr/share/metainfo/$app.metainfo.xml
if ! grep -q '<url type="homepage">' "$root$metainfo"; then
    echo "note: built without MEXTRAIN_HOMEPAGE, which AppStream 1.0 warns of. Checking all the rest."
    sed -i 's|</component>|<url type="homepage">https://example.org</url>&|' "$root$metainfo"
fi
expect "appstreamcli" inside appstreamcli validate --no-net $metainfo
expect "the file type is known" grep -q 'mextrain+json:\*\.mextrain' "$root/usr/share/mime/globs2"
expect "the game opens it" grep -q "mextrain+json=$app" "$root/usr/share/applications/mimeinfo.cache"
