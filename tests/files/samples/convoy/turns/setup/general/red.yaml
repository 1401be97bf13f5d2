vehicle: 4
