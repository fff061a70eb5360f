from slu_stream.cli.main import main

main()
