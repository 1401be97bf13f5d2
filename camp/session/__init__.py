"""What a player or a host can ask of a campaign, whichever front they use.

Each call opens the campaign in a folder, prints nothing, and returns plain data, with the
`problems` that it found. A call that can do nothing raises `CampError`. All of it is private.

overview     status
drafting     draft
checking     check
trials       odds
sending      send, and pack for a pull request
resolving    resolve
"""
