#!/usr/bin/env bash
# Unpacks what dist.sh built, away from the sources, and plays every example with it.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/../.."
examples=(projects/examples/*/)
packages=("$PWD"/.bin/dist/*.{tar.gz,deb})
[ ${#packages[@]} -gt 0 ] || { echo "Run make dist first." >&2; exit 1; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for package in "${packages[@]}"; do
	cd "$(mktemp -d -p "$scratch")"
	if [[ $package = *.deb ]]; then
		dpkg-deb --fsys-tarfile "$package" | tar --extract --strip-components=2
	else
		tar --extract --file "$package" --strip-components=1
	fi
	[[ $package = *"$(bin/swarmlab --version | awk '{ print $NF }')"* ]] || { echo "$package holds another version." >&2; exit 1; }
	for example in "${examples[@]}"; do
		bin/swarmlab run "$(basename "$example")" --ticks 60 >/dev/null
	done
	echo "${package##*/} plays all ${#examples[@]} examples."
done
