# List the tasks
default:
    @just --list --unsorted

# Build ./edgaretl
build:
    go build ./cmd/edgaretl

# Load the fictional mirror into ./demo-data, offline, and show a company
demo: build
    ./edgaretl run --source testdata/edgar --data demo-data --from 2024-01-01
    ./edgaretl facts --source testdata/edgar --data demo-data --ticker LRKS
    ./edgaretl show --data demo-data LRKS

# Run the tests, or some: just test ./sql -run Coverage
[positional-arguments]
test *arguments="./...":
    go test "$@"

# Run every check that a change must pass
ci:
    .ci/run

# Rewrite docs/dictionary.md, and the answers in docs/cookbook.md
docs:
    go test ./sql -run TestDictionary -update
    go test ./cmd/edgaretl -run TestCookbook -update

# Check that pyarrow, DuckDB and Spark read a data folder and its export; see checks/environment.yml
check-readers data="demo-data": build
    rm -rf dist/checked-export
    ./edgaretl export --data {{ quote(data) }} --out dist/checked-export
    python checks/with_pyarrow.py dist/checked-export {{ quote(data) }}
    python checks/with_duckdb.py dist/checked-export {{ quote(data) }}
    python checks/with_spark.py dist/checked-export {{ quote(data) }}

# Run the fault tests at length; see docs/reliability.md
faults:
    go test ./cmd/edgaretl -run TestFaults -v -timeout 1h -parallel 1 -long

# Pack the binary for this platform, with the docs and the demo mirror, into ./dist
dist:
    #!/usr/bin/env bash
    set -euo pipefail
    name="edgaretl-$(git describe --tags --always --dirty)-$(go env GOOS)-$(go env GOARCH)"
    stage="$(mktemp -d)"
    trap 'rm -rf "$stage"' EXIT
    go build -trimpath -ldflags=-s -o "$stage/$name/edgaretl" ./cmd/edgaretl
    git ls-files -- ':(glob)*.md' 'LICENSE*' docs testdata/edgar | tar -cf - -T - | tar -xf - -C "$stage/$name"
    mkdir -p dist
    tar -czf "dist/$name.tar.gz" -C "$stage" "$name"
    echo "dist/$name.tar.gz"
