"""The steps that build, serve and test the site. Not part of the wheel."""
