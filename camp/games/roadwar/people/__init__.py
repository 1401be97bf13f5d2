"""The rules for characters.

skills      skill points and levels
wounds      hospital and healing
names       names for the people of bots and samples
prisoners   capture, release and ransom
"""
