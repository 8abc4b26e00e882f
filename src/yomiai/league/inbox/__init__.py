"""Turns posts and sheets into submissions, and those into the entries that stand and open questions."""
