"""Prints the CPU seconds that edgartools takes to parse the filings in a raw store.

Usage: parse_with_edgartools.py FORM RAW_FOLDER

Only parsing counts: not reading the store, cutting out the XML or storing anything.
"""

import re
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

import pyarrow.parquet as pq

Parser = Callable[[str], object]


def refuse_network(event: str, _arguments: tuple[object, ...]) -> None:
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise RuntimeError("edgartools tried to go online")


def parser_for(form: str) -> Parser:
    from edgar.funds.reports import FundReport
    from edgar.offerings.formd import FormD
    from edgar.ownership import Ownership
    from edgar.thirteenf.parsers.infotable_xml import parse_infotable_xml
    from edgar.thirteenf.parsers.primary_xml import parse_primary_document_xml

    # It would ask the SEC whether each reporting owner is a company.
    mock.patch("edgar.ownership.ownershipforms.Entity", lambda _cik: None).start()

    def parse_13f(xml: str) -> object:
        if "informationTable" in xml[:500]:
            return parse_infotable_xml(xml)
        return parse_primary_document_xml(xml)

    parsers: dict[str, Parser] = {
        "4": Ownership.from_xml,
        "D": FormD.from_xml,
        "13F-HR": parse_13f,
        "NPORT-P": FundReport.parse_fund_xml,
    }
    return parsers[form]


def xml_documents(raw: Path) -> Iterator[str]:
    for file in sorted(raw.rglob("*.parquet")):
        for body in pq.ParquetFile(file).read(["body"])["body"].to_pylist():
            text = body.decode(errors="replace")
            for xml in re.findall(r"<XML>(.*?)</XML>", text, re.DOTALL) or [text]:
                yield xml.strip()


def main() -> None:
    sys.addaudithook(refuse_network)
    parse = parser_for(sys.argv[1])
    documents = list(xml_documents(Path(sys.argv[2])))
    for xml in documents[:2]:  # it loads its reference tables on first use
        parse(xml)
    start = time.process_time()
    for xml in documents:
        parse(xml)
    print(time.process_time() - start)


if __name__ == "__main__":
    main()
