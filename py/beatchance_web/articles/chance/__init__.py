"""The widgets of the article on chance."""
