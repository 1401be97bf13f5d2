unit: pikes
to: c2
