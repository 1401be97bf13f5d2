import click

from camp.engine.key import new_key


@click.command()
def keygen() -> None:
    """Print a new secret, for CAMP_KEY. Whoever has it can read every sealed order."""
    click.echo(new_key())
