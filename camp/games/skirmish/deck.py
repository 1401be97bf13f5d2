"""SK-12 and SK-13: the cards, as deck.yaml gives them."""

from typing import Annotated

from pydantic import Field

from camp.contract import (
    DataForm,
    Form,
    Id,
    Many,
    Name,
    Place,
    Table,
    Whole,
    Word,
    YesNo,
    counted,
    listed,
)
from camp.games.skirmish.house_rules import Percent

ANY, NONE = "any", "none"
CARD_WORDS = {ANY: ANY, "best": ANY, "yes": ANY, NONE: NONE, "no": NONE}


class Effect(Form):
    name: Name = ""
    casualties: Annotated[Many[Percent], Field(max_length=6)] = []
    panic: YesNo = False
    companies: Annotated[Whole, Field(le=4)] = 0
    tank: YesNo = False
    missiles: YesNo = False

    @property
    def summary(self) -> str:
        parts = {
            f"{listed(f'{chance}%' for chance in self.casualties)} for a casualty": self.casualties,
            "the target falls back": self.panic,
            counted(self.companies, "company joins you", "companies join you"): self.companies,
            "a tank joins you by the road": self.tank,
            "the target gets missiles and fights it": self.missiles,
        }
        return listed(words for words, applies in parts.items() if applies) or "nothing happens"


class Card(Form):
    name: Name = ""
    town: Word
    open: Word
    copies: Annotated[Whole, Field(le=50)] = 1


class Deck(DataForm):
    effects: Annotated[Table[Id, Effect], Field(max_length=100)] = {}
    cards: Annotated[Table[Id, Card], Field(max_length=100)] = {}

    def all_cards(self) -> list[str]:
        return sorted(key for key, card in self.cards.items() for _ in range(card.copies))

    def card_name(self, card: str) -> str:
        return self.cards[card].name or card.replace("-", " ").capitalize()

    def effect_name(self, effect: str) -> str:
        return self.effects[effect].name or effect.replace("-", " ").capitalize()

    def explain(self, effect: str) -> str:
        return f"{self.effect_name(effect)}: {self.effects[effect].summary}"

    def check(self, at: Place) -> None:
        for key, card in self.cards.items():
            if key in CARD_WORDS:
                at["cards"][key].error(f"'{key}' has a meaning in orders; choose another id")
            for ground, effect in (("town", card.town), ("open", card.open)):
                if effect not in self.effects:
                    at["cards"][key][ground].unknown("effect", effect, self.effects, "SK-13")
        for key, given in self.effects.items():
            if given.missiles and not given.tank:
                at["effects"][key]["missiles"].error(
                    "missiles come with a tank to fire at; add 'tank: yes'", "SK-13"
                )
            elif given.missiles and given.companies:
                at["effects"][key]["missiles"].error(
                    "a card starts one firefight; remove this, or the companies", "SK-13"
                )
