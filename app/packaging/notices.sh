#!/usr/bin/env bash
# Prints the licence notices of all that is linked into a built program, from the sources that it was built from.
# It fails if one is missing, so that a new dependency cannot ship without its notice.
set -euo pipefail
program=$1

heading() { printf '\n\n%s\n%s\n\n' "$1" "${1//?/=}"; }
folder_of() { go list -m -f '{{.Dir}}' "$1"; }

# notice TITLE FILE [LINES] prints a file, or the lines of it that a sed address picks.
notice() {
	local text
	text=$(sed -n "${3:-}p" "$2" | tr -d '\r')
	[ -n "$text" ] || { echo "There is no notice for $1 in $2." >&2; exit 1; }
	heading "$1"
	printf '%s\n' "$text"
}

echo "Swarmlab includes the following software and fonts."

# Debian's Go keeps its licence apart from its sources.
go_licence=$(go env GOROOT)/LICENSE
[ -f "$go_licence" ] || go_licence=$(folder_of golang.org/x/sys)/LICENSE # the same text
notice "The Go runtime and standard library, $(go env GOVERSION)" "$go_licence"

go version -m "$program" | awk '$1 == "dep" { print $2, $3 }' | while read -r module version; do
	files=$(find "$(folder_of "$module")" -maxdepth 1 -type f -iregex '.*/\(licen[cs]e\|copying\|notice\|patents\)[^/]*' | LC_ALL=C sort)
	[ -n "$files" ] || { echo "$module has no licence file." >&2; exit 1; }
	while read -r file; do
		notice "$module $version (${file##*/})" "$file"
	done <<<"$files"
done

notice "The Go fonts" "$(folder_of golang.org/x/image)/font/gofont/ttfs/README"
notice "GLFW, in go-gl/glfw" "$(folder_of github.com/go-gl/glfw/v3.3/glfw)/glfw/LICENSE.md"
notice "Khronos headers, in go-gl/gl" "$(folder_of github.com/go-gl/gl)/v3.3-core/gl/KHR/khrplatform.h" '/Copyright/,/DEALINGS IN THE MATERIALS/'

cimgui=$(folder_of github.com/AllenDang/cimgui-go)
bundled=$cimgui/cwrappers
notice "GLFW, in cimgui-go" "$cimgui/thirdparty/glfw/LICENSE.md"
notice "Dear ImGui" "$bundled/imgui/LICENSE.txt"
notice "stb_truetype, stb_rect_pack and stb_textedit, in Dear ImGui" "$bundled/imgui/imstb_truetype.h" '/^ALTERNATIVE A/,/^SOFTWARE\./'
notice "The font ProggyClean, in Dear ImGui" "$bundled/imgui/imgui_draw.cpp" '/^\/\/ ProggyClean.ttf/,/MIT license/'
notice "ImPlot" "$bundled/implot/LICENSE"
notice "ImGuizmo" "$bundled/ImGuizmo/LICENSE"
notice "imnodes" "$bundled/imnodes/LICENSE.md"
notice "imgui_markdown" "$bundled/imgui_markdown/License.txt"
notice "ImGuiColorTextEdit" "$bundled/ImGuiColorTextEdit/LICENSE"
notice "Boost.Regex, in ImGuiColorTextEdit" "$bundled/ImGuiColorTextEdit/vendor1/regex/include/boost/regex.hpp" '3,8'
notice "cimgui and its sibling C wrappers, of which cimgui-go carries only these versions" "$bundled/VERSION.txt"
