"""What the widgets of the article on chance share."""
