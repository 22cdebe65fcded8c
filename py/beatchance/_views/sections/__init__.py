"""The questions that an answer goes through, one to a module."""
