"""Does a classifier beat chance?"""
