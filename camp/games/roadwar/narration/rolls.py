"""Each roll with all that explains it, under the label that the rules rolled it by."""

from camp.contract import Throw
from camp.games.roadwar import events as e
from camp.games.roadwar.model.battle import sortie_id
from camp.games.roadwar.narration.names import Names


def detection(names: Names, event: e.Detection) -> Throw:
    outcome = "Detected" if event.detected else "Unseen"
    if event.detected != (event.roll + event.modifier >= event.needed):
        outcome += f": a natural {event.roll} decides by itself"
    return Throw(
        what=f"Detecting {names.org(event.raider)} at {names.site(event.defender, event.asset)}",
        player=event.defender,
        total=event.roll,
        faces=event.dice,
        dice=2,
        outcome=outcome,
        modifiers=[(modifier.name, modifier.value) for modifier in event.modifiers],
        needed=f"{event.needed} or more",
        label=f"detect-{sortie_id(event.raider, event.defender, event.asset)}",
    )


def fire(names: Names, event: e.FireRolled) -> Throw:
    sortie = names.state.period.sorties[event.battle.partition("-")[2]]
    defender = sortie.raid.target
    return Throw(
        what=f"Saving building {event.building} of {names.site(defender, sortie.raid.asset)}",
        player=defender,
        total=event.roll,
        faces=event.dice,
        dice=1,
        outcome="It burned down" if event.destroyed else "It survived",
        needed=f"{event.falls_on + 1} or more",
        label=f"burn-{sortie.id}-{event.building}",
    )


def ties(names: Names, event: e.AttackPlaced) -> list[Throw]:
    """The dice that broke a tie between raiders. Each further tie took one more."""
    placed = f"Attack {event.place} of {event.attackers}"
    return [
        Throw(
            what=f"Choosing when to attack {names.site(event.defender, event.asset)}",
            player=event.raider,
            total=face,
            faces=[face],
            dice=1,
            outcome=placed if number == len(event.dice) else "A tie, so it was rolled again",
            needed="more than the other raiders",
            label=f"order-{sortie_id(event.raider, event.defender, event.asset)}",
        )
        for number, face in enumerate(event.dice, 1)
    ]
