"""What the widgets of the threshold article share: one deck of cases and one threshold."""
