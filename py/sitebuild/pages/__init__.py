"""The site's pages. Each module here has `pages(words)`, which yields its pages in a language."""
