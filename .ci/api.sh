#!/usr/bin/env bash
# Holds the exported Go API to that of the releases in .ci/api/.
#   api.sh                 fails if a program written against one of them would no longer compile
#   api.sh record COMMIT   adds the API of a release
set -euo pipefail
cd "$(dirname "$0")/.."
. .ci/setup.sh
need_editor_tools
need_apidiff

if [ "${1:-}" = record ]; then
	commit=$(git rev-parse --short=7 "${2:?name the commit of the release}")
	file=$PWD/.ci/api/$commit.api
	tree=$(mktemp -d)
	trap 'rm -rf "$tree"' EXIT
	git archive "$commit" | tar -x -C "$tree"
	cd "$tree"
	apidiff -m -w "$file" swarmlab
	# The record is a zip. Its internal packages are never compared, and are four fifths of its size.
	have zip || need_packages zip
	zip -qd "$file" '*/internal/*'
	exit
fi

for file in .ci/api/*.api; do
	release=$(basename "$file" .api)
	# apidiff exits with 0 whatever it finds, and notes each internal package on its standard error.
	breaks=$(apidiff -m -incompatible "$file" swarmlab 2> >(grep -v '^Ignoring internal package' >&2))
	if [ -n "$breaks" ]; then
		say "These changes break programs written against release $release:" "$breaks"
		exit 1
	fi
	echo "The API of release $release is intact."
done
