"""Reads an export with Spark in local mode."""

from export import check
from pyspark.sql import SparkSession

if __name__ == "__main__":
    spark = (
        SparkSession.builder.master("local[1]")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.ui.showConsoleProgress", "false")
        .getOrCreate()
    )
    check(
        f"Spark {spark.version}",
        lambda dataset: spark.read.parquet(str(dataset.path)).toArrow(),
    )
