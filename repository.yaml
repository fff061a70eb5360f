# Lets Home Assistant's store take this repository by its URL. config.yaml is its one add-on.
name: slu-stream
