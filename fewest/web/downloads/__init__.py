"""Boards and solutions as SVG and PNG files."""
