"""From columns with a row for each case to the cases that are checked."""
