"""The rules for characters.

skills      skill points and levels
wounds      hospital and healing
prisoners   capture, release and ransom
"""
