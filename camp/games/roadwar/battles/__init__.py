"""The rules for a battle once it is set. The program's own fighting is in the package `fight`.

bookings     whether a battle goes to the table or to the program
settling     getting a battle's outcome, from its report or by fighting it
unfinished   the program finishing a battle that the table began
aftermath    what an outcome does to the campaign
"""
