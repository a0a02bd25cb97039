PORT ?= 8080
VERSION ?= $(or $(shell git describe --tags --always --dirty 2>/dev/null),unknown)
LINTER_VERSION := v2.15.0
# Tools are kept outside the checkout, so that a fresh clone reuses them.
TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/q-playground
LINTER := $(TOOLS)/golangci-lint-$(LINTER_VERSION)/golangci-lint
GYMNASIUM_PYTHON ?= $(TOOLS)/gymnasium/bin/python
export GYMNASIUM_PYTHON
export CGO_ENABLED := 0

.PHONY: serve run test lint e2e portable site dist bench soak

serve:
	go run ./web/site -serve $(PORT)

run:
	go run ./cmd/playground

site:
	go run ./web/site

dist: site
	go run ./cmd/playground/release -version $(VERSION)

test:
	go test ./...

lint: $(LINTER) web/node_modules
	$(LINTER) run ./...
	GOOS=js GOARCH=wasm $(LINTER) run --tests=false ./cmd/playground ./game ./game/app/host ./game/draw/ink ./web/worker
	cd web && npx biome ci --error-on-warnings . && npx tsc --noEmit

e2e: site dist/playground web/node_modules portable
	go test -count=1 -tags e2e -run E2E ./game ./game/draw/ink ./maps/gym
	cd web && npx playwright test

# The golden hashes again, on the other two architectures.
portable:
	GOARCH=arm64 go test -count=1 -exec qemu-aarch64 -run TestGoldenHashes ./game/proof
	env -i PATH="$$PATH" HOME="$$HOME" GOCACHE="$$(go env GOCACHE)" GOMODCACHE="$$(go env GOMODCACHE)" GOOS=js GOARCH=wasm \
		go test -count=1 -gcflags=qplayground/rl=-B -exec "$$(go env GOROOT)/lib/wasm/go_js_wasm_exec" -run TestGoldenHashes ./game/proof

bench: site dist/playground web/node_modules
	cd web && node bench/run.mjs $(ONLY)

# Random input and ten minutes flat out, which are too slow for every change.
soak: site dist/playground web/node_modules
	go test -count=1 -timeout 30m -tags e2e -run Soak ./game
	cd web && SOAK=1 npx playwright test

.PHONY: dist/playground
dist/playground:
	go build -o $@ ./cmd/playground

$(LINTER):
	GOBIN=$(dir $@) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

web/node_modules: web/package-lock.json
	cd web && npm ci --no-audit --no-fund
	touch $@
