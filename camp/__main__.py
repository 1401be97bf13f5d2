from camp.cli import main

main(prog_name="camp")
