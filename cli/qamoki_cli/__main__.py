from qamoki_cli.app import main

main()
