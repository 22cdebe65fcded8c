import pandas as pd
import polars as pl
import pytest

from beatchance._data.labels import encode


@pytest.mark.parametrize(
    "column",
    [
        *(pd.Series([1, 0, None], dtype=kind) for kind in ("float", "Int64", "boolean", "object")),
        *(pd.Series(["1", "0", None], dtype=kind) for kind in ("str", "string", "category")),
        pd.DataFrame({"label": [1, 0, None]}),
        pl.Series([1, 0, None]),
        pl.Series([True, False, None]),
        *(pl.Series(["1", "0", None], dtype=kind) for kind in (pl.String, pl.Categorical)),
    ],
)
def test_columns_keep_their_missing_values(column):
    assert encode([1, 0, 0], column).codes[1].tolist() == [1, 0, -1]
