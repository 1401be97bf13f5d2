patrols:
- units:
    sledge-1: driver-1
