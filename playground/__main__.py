from playground.cli.commands import main

main()
