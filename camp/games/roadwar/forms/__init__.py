"""The files that players send, and reading what they name.

orders    a founding, a period's orders, and bookings for the table
reports   the report of a battle fought at the table, read into an outcome
lookup    finding the people and units that a file names, and giving ids to new ones
"""
