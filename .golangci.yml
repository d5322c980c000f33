version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  exclusions:
    presets:
      - std-error-handling
    rules:
      - path: wordlist/names.go # words of many languages
        linters: [misspell]
      - path: _test\.go # it cannot see a response through must
        linters: [bodyclose]
formatters:
  enable:
    - gofmt
