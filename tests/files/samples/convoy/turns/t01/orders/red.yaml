convoy: [b, south]
flak: [bombers]
