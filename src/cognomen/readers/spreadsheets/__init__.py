"""Spreadsheets: a module for each format gives sheets, and ``documents`` makes documents of those."""
