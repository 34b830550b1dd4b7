"""What the checks share: an export's manifest, and the comparison with its snapshot.

Each check reads every Parquet dataset its own way. The rows must equal, in types and
in values, what a stock DuckDB client finds in the snapshot that was exported.
"""

import argparse
import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pyarrow as pa


@dataclass(frozen=True)
class Dataset:
    name: str
    path: Path  # a file, or a folder of partitions
    partition_key: str | None
    rows: int
    types: dict[str, str]


def read_manifest(root: Path) -> list[Dataset]:
    """Returns the tables and views that were exported as Parquet."""
    return [
        Dataset(
            name=entry["name"],
            path=root / Path(entry["files"][0]["path"]).parts[0],
            partition_key=entry.get("partition_key"),
            rows=entry["rows"],
            types={column["name"]: column["type"] for column in entry["columns"]},
        )
        for entry in json.loads((root / "manifest.json").read_text())["datasets"]
        if entry["format"] == "parquet" and "query" not in entry
    ]


def compare(
    snapshot: duckdb.DuckDBPyConnection, dataset: Dataset, table: pa.Table
) -> str | None:
    """Returns what is wrong with the rows that a reader gave, if anything."""
    if dataset.partition_key:
        table = table.drop_columns(dataset.partition_key)
    exported = snapshot.from_arrow(table)
    types = dict(zip(exported.columns, map(str, exported.types), strict=True))
    # Readers that know no JSON type take it as text.
    changed = [
        f"{name} is {types.get(name)}, not {wanted}"
        for name, wanted in dataset.types.items()
        if types.get(name) not in (wanted, wanted.replace("JSON", "VARCHAR"))
    ]
    if changed:
        return ", ".join(changed)
    if table.num_rows != dataset.rows:
        return f"{table.num_rows} rows, but the manifest says {dataset.rows}"
    stored = snapshot.table(dataset.name)
    # This is EXCEPT ALL, so a repeated row counts.
    lost, added = len(stored.except_(exported)), len(exported.except_(stored))
    if lost or added:
        return f"{lost} of the snapshot's rows are missing, and {added} are not in it"
    return None


def check(reader: str, read: Callable[[Dataset], pa.Table]) -> None:
    """Runs a reader on the folders that the command line names, and exits."""
    parser = argparse.ArgumentParser(description=f"Reads an export with {reader}.")
    parser.add_argument("export", type=Path, help="the --out of edgaretl export")
    parser.add_argument("data", type=Path, help="the data folder that it came from")
    folders = parser.parse_args()

    snapshot = duckdb.connect(folders.data / "edgar.duckdb", read_only=True)
    datasets = read_manifest(folders.export.resolve())
    wrong = 0
    for dataset in datasets:
        if problem := compare(snapshot, dataset, read(dataset)):
            print(f"{dataset.name}: {problem}", file=sys.stderr)
            wrong += 1
    rows = sum(dataset.rows for dataset in datasets)
    print(f"{reader}: {len(datasets)} datasets with {rows} rows, {wrong} wrong")
    sys.exit(1 if wrong or not rows else 0)
