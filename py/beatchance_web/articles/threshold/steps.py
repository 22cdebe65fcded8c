"""The names under which the reference test knows the thresholds."""

from beatchance_web.articles.threshold.thresholds import THRESHOLDS as STEPS
from beatchance_web.articles.threshold.thresholds import threshold_table

__all__ = ["STEPS", "threshold_table"]
