# Every target installs what it needs. Programs and tools go to .bin/.

SHELL := bash
setup := . .ci/setup.sh

.PHONY: run build headless test lint
.NOTPARALLEL:

# Opens the editor. Pass arguments with ARGS="...".
run:
	@$(setup) && need_display
	@$(MAKE) --no-print-directory build
	.bin/swarmlab $(ARGS)

build:
	@$(setup) && need_editor_tools && go build -o .bin/swarmlab ./app/swarmlab

# Builds, in seconds, a program with every command that needs no window.
headless:
	@$(setup) && need_go && CGO_ENABLED=0 go build -o .bin/swarmlab-headless ./app/swarmlab
	@echo "Built .bin/swarmlab-headless"

# Runs the tests on a virtual screen. Pass flags for go test with ARGS="...".
test:
	@$(setup) && need_editor_tools && on_virtual_screen go test ./... $(ARGS)

lint:
	@$(setup) && need_editor_tools && need_linter && golangci-lint run ./...
