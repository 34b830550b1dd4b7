# The readers that these checks use:
#
#   micromamba create -n edgaretl-checks -f checks/environment.yml
#   micromamba run -n edgaretl-checks just demo check-readers
channels: [conda-forge]
dependencies: [python=3.12, pyarrow, python-duckdb>=1.5, pyspark>=4, openjdk=21, just]
