"""Sliding boards from text."""
