# Give this as a second -f, on Linux, to be discovered: zeroconf does not leave a container's own network.
# Wyoming, which has no login, is then open to the whole of yours.
services:
  worker:
    network_mode: host
    ports: !reset []
    environment:
      SLU_PLUGIN_WYOMING_HOST: ${WYOMING_ADDRESS:-0.0.0.0}
      SLU_HTTP: 127.0.0.1:9464
      SLU_EMBEDDED_BROKER: 127.0.0.1:10601 # a Mosquitto beside Home Assistant has 1883
