"""The widgets of the article on whether a classifier is good enough."""
