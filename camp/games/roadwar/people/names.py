"""Names for the people of bots and samples, and for the desk to suggest."""

from camp.games.roadwar.model.state import State

# The two lengths have no common factor, so no pair comes round until all have been used.
_FIRST = """
    Ada Boone Cass Dutch Edie Flint Greta Hank Imani Jules Kit Lupe Mack Nadia Otis Pearl Quinn
    Rosa Silas Tess Ulla Vic Wade Ximena Yuri Zeke Arlo Bea Cyrus Dot Emmett Faye Gus Hattie Ike
    Juno Kenji Lottie Moss Nell Omar Pilar Rudy Sadie Tomas Uma Vern Willa Yara Zora Amos Birdie
    Clem Della Enzo Frankie Gideon Hana Ivo Jo Lyle
""".split()  # noqa: SIM905
_LAST = """
    Rourke Calloway Okafor Vance Delgado Pruitt Yazzie Kowalski Tanaka Strand Mercer Bascom Ochoa
    Lindqvist Haddad Crowe Tolliver Nakai Dufresne Gantry Ibarra Sorrel Whitlock Abara Kessler
    Maddox Quill Petrov Jessup Larkin Navarro Stroud Teague Underhill Voss Winslow Zamora Ashby
    Brandt Coyle Drummond Eckhart Farrow Galvez Hollis Ironside Judd Kincaid Lomax Moreau Nyberg
    Oakes Pike Redfern Sandoval Thorne Varga Wick Yoder
""".split()  # noqa: SIM905
_TO_A_SEAT = 140


def next_names(state: State, player: str, count: int) -> list[str]:
    """Names for a player's next people. They go by seat, so that secret files never share one."""
    org = state.organizations.get(player)
    start = state.players.index(player) * _TO_A_SEAT + (len(org.characters) if org else 0)
    return [
        f"{_FIRST[number % len(_FIRST)]} {_LAST[number % len(_LAST)]}"
        for number in range(start, start + count)
    ]
