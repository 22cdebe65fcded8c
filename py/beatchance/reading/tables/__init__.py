"""From rows of cells to named columns that hold only cases."""
