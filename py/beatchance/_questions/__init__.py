"""From texts, typed on a page or in a shell, to a frozen question, and on to its answer."""
