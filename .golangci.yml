version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - modernize
    - nilerr
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usetesting
  settings:
    # Imports point down.
    depguard:
      rules:
        only-cmd-imports-the-stages:
          files: ["!**/cmd/**", "!**/bench/**", "!$test"]
          deny:
            - pkg: edgaretl/etl$
              desc: only cmd imports the stages
        parsers-do-no-io:
          files: ["**/etl/forms/**", "**/etl/table/**", "**/etl/normalize/**", "**/etl/xmlbind/**", "**/etl/sgml/**"]
          deny:
            - { pkg: net/http, desc: parsers know nothing of HTTP }
            - { pkg: edgaretl/etl/edgar, desc: parsers know nothing of HTTP }
            - { pkg: github.com/duckdb, desc: parsers know nothing of DuckDB }
            - { pkg: edgaretl/etl/warehouse, desc: parsers know nothing of DuckDB }
        sources-know-no-warehouse:
          files: ["**/etl/edgar/**"]
          deny:
            - { pkg: edgaretl/etl/warehouse, desc: the stages join EDGAR to the warehouse }
  exclusions:
    presets: [std-error-handling, common-false-positives]

formatters:
  enable: [gofmt]
