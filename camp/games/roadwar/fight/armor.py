"""What each type of armor stops (RW-60)."""

from msgspec import Struct
from msgspec.structs import replace

from camp.games.roadwar.construction.parts import ArmorType
from camp.games.roadwar.fight.pieces import Fighter


class Attack(Struct, frozen=True):
    """What armor needs to know of an attack, beside its damage."""

    wear: int = 0
    """The points that metal loses to it."""
    is_laser: bool = False
    is_collision: bool = False


PLAIN, COLLISION = Attack(), Attack(is_collision=True)


def attack_of(faces: list[int], *, is_burst: bool, is_laser: bool = False) -> Attack:
    """The attack of a weapon whose damage dice show these faces."""
    return Attack(sum(face >= (5 if is_burst else 6) for face in faces), is_laser)


def absorb(target: Fighter, facing: str, dealt: int, attack: Attack) -> int:
    """Put a hit through a facing's armor, from the outside in. Return what gets past."""
    for points, type_ in _layers(target, facing):
        points[facing], dealt = through(points[facing], type_, dealt, attack)
        # A beam is halved once, however many layers reflect it.
        attack = replace(attack, is_laser=False) if type_.reflective else attack
    return dealt


def through(points: int, type_: ArmorType, dealt: int, attack: Attack) -> tuple[int, int]:
    """One layer's points after a hit, and the damage that gets past it."""
    if attack.is_laser and type_.reflective:
        dealt //= 2
    if not type_.metal:
        return max(points - dealt, 0), max(dealt - points, 0)
    if not attack.is_collision:
        return max(points - attack.wear, 0), max(dealt - points, 0)
    stopped = min(3 * points, dealt)
    return points - min(-(-stopped // 3), -(-points // 2)), dealt - stopped


def reflects(target: Fighter, facing: str) -> bool:
    return any(type_.reflective for _, type_ in _layers(target, facing))


def is_fireproof(target: Fighter, facing: str) -> bool:
    """Whether a hit on this facing can start no fire, its outer armor being fireproof and whole."""
    return any(type_.fireproof for _, type_ in _layers(target, facing)[:1])


def _layers(target: Fighter, facing: str) -> list[tuple[dict[str, int], ArmorType]]:
    layers = (target.metal, target.metal_type), (target.armor, target.armor_type)
    return [(points, type_) for points, type_ in layers if points.get(facing)]
