from mechcheck.cli import main

main()
