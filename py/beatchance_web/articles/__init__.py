"""Each article's widgets."""
