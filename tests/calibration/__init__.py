"""Seeded simulations that measure the coverage and the error rates that the engine promises."""
