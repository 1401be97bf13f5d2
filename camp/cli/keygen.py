import click

from camp.engine.key import new_key


@click.command()
def keygen() -> None:
    """Keep it where only the referee can read it: whoever has it can read every sealed order."""
    click.echo(new_key())
