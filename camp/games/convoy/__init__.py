"""Convoy: an air raid on a general's convoy."""
