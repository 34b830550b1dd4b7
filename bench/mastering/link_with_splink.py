"""Links edgar.parquet to gleif.parquet with Splink 4, and writes splink.parquet.

The steps are those of Splink's tutorial: estimate the prior, u by sampling and m by
expectation maximisation, then predict. A link is a mutual best pair above 0.9.
"""

import logging

import duckdb
import splink.comparison_library as cl
from splink import DuckDBAPI, Linker, SettingsCreator, block_on


def main() -> None:
    connection = duckdb.connect()
    for side in ("edgar", "gleif"):
        connection.execute(f"create table {side} as from '{side}.parquet'")
    settings = SettingsCreator(
        link_type="link_only",
        blocking_rules_to_generate_predictions=[
            block_on("name"),
            block_on("first_word", "postal_code"),
        ],
        comparisons=[
            cl.JaroWinklerAtThresholds("name", [0.95, 0.88]),
            cl.ExactMatch("jurisdiction").configure(term_frequency_adjustments=True),
            cl.ExactMatch("site").configure(term_frequency_adjustments=True),
        ],
    )
    linker = Linker(
        ["edgar", "gleif"],
        settings,
        DuckDBAPI(connection),
        input_table_aliases=["edgar", "gleif"],
    )
    logging.getLogger("splink").setLevel(logging.ERROR)
    linker.training.estimate_probability_two_random_records_match(
        [block_on("name", "site")], recall=0.7
    )
    linker.training.estimate_u_using_random_sampling(max_pairs=1e7, seed=1)
    for block in (block_on("name"), block_on("first_word", "site")):
        linker.training.estimate_parameters_using_expectation_maximisation(block)
    pairs = linker.inference.predict(threshold_match_probability=0.9)
    connection.execute(f"""
        copy (
            select unique_id_l as cik, unique_id_r as lei
            from {pairs.physical_name}
            qualify count(*) over (partition by cik order by match_weight desc) = 1
                and count(*) over (partition by lei order by match_weight desc) = 1
        ) to 'splink.parquet'
    """)


if __name__ == "__main__":
    main()
