unfinished: true
buildings:
- destroyed
- burning
