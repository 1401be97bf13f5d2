wasp-1: escort bombers
wasp-2: attack the fighters
vulture-1: {fly: bank left, speed: +2, altitude: 3, fire: [hold]}
