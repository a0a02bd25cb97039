version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, nilerr, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-return
        - name: indent-error-flow
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: var-naming
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [qplayground]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
