defend:
  command:
    units: {truck-1: driver-1}
