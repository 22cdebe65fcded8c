"""The reader's own cases: the form, and what is typed or pasted into it."""
