"""Results as HTML and SVG, for pages, reports, notebooks and, stripped to text, the shell."""
