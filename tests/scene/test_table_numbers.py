"""Numbers with thousands separators are read where only one reading is possible."""

import pytest

from mechcheck.scene.syntax.table_numbers import read_numbers
from mechcheck.scene.syntax.tables import TableError, read_table


def numbers(tmp_path, *cells):
    (tmp_path / "a.csv").write_text("a;b\n" + "".join(f"1;{cell}\n" for cell in cells), encoding="utf-8")
    table = read_table(tmp_path / "a.csv")
    return read_numbers(table, table.columns[1:])[0]


@pytest.mark.parametrize("cell", ["1,200.5", "1.200,5", "1\u00a0200,5", "1'200.5"])
def test_plain_grouping_is_read(tmp_path, cell):
    assert numbers(tmp_path, cell, "7") == [1200.5, 7]


@pytest.mark.parametrize("cells", [("1,200", "7"), ("1,200.5", "1,200"), ("1.200.300", "7"), ("1,200.5", "1.200,5")])
def test_grouping_that_could_be_decimals_is_refused(tmp_path, cells):
    with pytest.raises(TableError):
        numbers(tmp_path, *cells)
