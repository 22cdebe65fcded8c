"""The public functions, each with its frozen result."""
