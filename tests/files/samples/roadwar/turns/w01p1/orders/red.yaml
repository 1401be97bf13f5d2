raids:
  - target: blue
    asset: command
    units: {truck-1: [driver-1]}
    tactics: {ram: yes}
defend:
  command:
    units: {truck-2: driver-2}
    pedestrians: [driver-3]
    dropped: 500
