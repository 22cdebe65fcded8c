"""The widgets of the threshold article, which share one deck of cases and one threshold."""
