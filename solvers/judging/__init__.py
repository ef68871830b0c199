"""Marking a student's answers, and finding an input on which their program fails."""
