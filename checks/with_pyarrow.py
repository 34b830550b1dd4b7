"""Reads an export with pyarrow."""

import pyarrow as pa
import pyarrow.parquet as pq
from export import check

if __name__ == "__main__":
    check(f"pyarrow {pa.__version__}", lambda dataset: pq.read_table(dataset.path))
