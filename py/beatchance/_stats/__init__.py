"""Distributions, null models, intervals and tests. They know numbers, and no sentence."""
