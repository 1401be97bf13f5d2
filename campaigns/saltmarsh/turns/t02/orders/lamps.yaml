away: true
