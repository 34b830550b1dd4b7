"""Reads an export with a stock DuckDB client."""

import duckdb
import pyarrow as pa
from export import Dataset, check


def read(dataset: Dataset) -> pa.Table:
    files = dataset.path / "*/*.parquet" if dataset.partition_key else dataset.path
    return duckdb.read_parquet(str(files), hive_partitioning=True).to_arrow_table()


if __name__ == "__main__":
    check(f"DuckDB {duckdb.__version__}", read)
