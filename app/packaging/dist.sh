#!/usr/bin/env bash
# Builds an archive and, where dpkg's tools are at hand, a Debian package, in .bin/dist.
set -euo pipefail
cd "$(dirname "$0")/../.."
. .ci/setup.sh
umask 022

[ "$(uname)" = Linux ] || { say "The packages are for Linux. docs/install.md has the steps for other systems."; exit 1; }
need_editor_tools
need_packages dpkg-dev

here=app/packaging
out=$PWD/.bin/dist
work=$out/work
tree=$work/tree # laid out as a prefix such as /usr or ~/.local
program=$tree/bin/swarmlab

# GLFW opens these as it starts, so the program's headers need not name them.
opened_at_run_time=(libgl1 libxcursor1 libxi6 libxinerama1 libxrandr2 libxxf86vm1)

completion() { "$program" completion "$1" | install -D -m 644 /dev/stdin "$tree/share/$2"; }

fill_tree() {
	go build -buildvcs=auto -ldflags='-s -w' -o "$program" ./app/swarmlab
	install -D -m 644 -t "$tree/share/applications" $here/swarmlab.desktop
	install -D -m 644 -t "$tree/share/icons/hicolor/scalable/apps" $here/swarmlab.svg
	install -D -m 644 -t "$tree/share/doc/swarmlab" README.md
	cp -R --no-preserve=mode docs "$tree/share/doc/swarmlab/"
	bash $here/notices.sh "$program" >"$tree/share/doc/swarmlab/NOTICES.txt"
	completion bash bash-completion/completions/swarmlab
	completion zsh zsh/site-functions/_swarmlab
	completion fish fish/vendor_completions.d/swarmlab.fish
}

build_archive() {
	local name
	name=swarmlab-$version-linux-$(go env GOARCH)
	tar --create --gzip --file "$out/$name.tar.gz" --sort=name --owner=0 --group=0 --numeric-owner \
		--directory "$work" --transform "s,^tree,$name," tree
}

# dpkg-shlibdeps runs only in what looks like a source package.
linked_libraries() {
	install -D /dev/null "$work/debian/control"
	(cd "$work" && dpkg-shlibdeps --warnings=0 -O debian/swarmlab/usr/bin/swarmlab) | sed -n 's/^shlibs:Depends=//p'
}

# Whoever builds the package maintains it, as Debian's own tools assume.
maintainer() {
	printf '%s <%s>' "${DEBFULLNAME:-$(git config user.name 2>/dev/null || id -un)}" \
		"${DEBEMAIL:-$(git config user.email 2>/dev/null || echo "$(id -un)@localhost")}"
}

build_debian_package() {
	local root=$work/debian/swarmlab depends library
	mkdir -p "$root/DEBIAN"
	cp -R "$tree" "$root/usr"
	mv "$root"/usr/share/zsh/{site-functions,vendor-completions}
	mv "$root"/usr/share/doc/swarmlab/{NOTICES.txt,copyright}
	depends=$(linked_libraries)
	for library in "${opened_at_run_time[@]}"; do
		[[ " ${depends//,/} " = *" $library "* ]] || depends+=", $library"
	done
	(cd "$root" && find usr -type f | LC_ALL=C sort | xargs -d '\n' md5sum >DEBIAN/md5sums)
	cat >"$root/DEBIAN/control" <<-END
		Package: swarmlab
		Version: $version
		Architecture: $(dpkg --print-architecture)
		Maintainer: $(maintainer)
		Installed-Size: $(du -sk "$root/usr" | cut -f 1)
		Depends: $depends, assimp-utils
		Section: devel
		Priority: optional
		Description: desktop editor for horde combat
		 A swarm runs in the window while you time combos, bake flow fields on your
		 own level and profile. The editor needs OpenGL 3.3. The commands that check,
		 run, bake and export projects need no display.
	END
	dpkg-deb --root-owner-group -Zgzip --build "$root" "$out" >/dev/null
}

rm -rf "$out"
fill_tree
version=$("$program" --version | awk '{ print $NF }')
build_archive
if have dpkg-deb && have dpkg-shlibdeps; then
	build_debian_package
else
	say "No Debian package was built: dpkg-deb and dpkg-shlibdeps are not both installed."
fi
rm -rf "$work"
printf 'Built %s\n' .bin/dist/*
