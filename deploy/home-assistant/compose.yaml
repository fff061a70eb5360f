# For a Home Assistant without add-ons. With HOME_ASSISTANT and HOME_ASSISTANT_TOKEN exported:
#   docker compose -f deploy/home-assistant/compose.yaml up --build --detach
name: slu-stream-home-assistant

services:
  worker:
    build:
      context: ../..
      dockerfile: deploy/container/Dockerfile
    restart: unless-stopped
    # Wyoming has no login, so other machines reach it only if WYOMING_ADDRESS says so.
    ports: ["${WYOMING_ADDRESS:-127.0.0.1}:10600:10600", "127.0.0.1:9464:9464"]
    extra_hosts: ["host.docker.internal:host-gateway"]
    environment:
      SLU_PLUGINS: wyoming
      SLU_LOG_FORMAT: text
      SLU_THRESHOLD: ${THRESHOLD:-}
      SLU_HTTP_TOKEN: ${HTTP_TOKEN:-}
      SLU_KEEP_UTTERANCES: ${KEEP_UTTERANCES:-}
      SLU_PLUGIN_WYOMING_HOST: 0.0.0.0
      SLU_PLUGIN_WYOMING_HOME_ASSISTANT: ${HOME_ASSISTANT:?give its URL, such as http://192.168.1.10:8123}
      SLU_PLUGIN_WYOMING_TOKEN: ${HOME_ASSISTANT_TOKEN:?give an administrator's long-lived access token}
      SLU_PLUGIN_WYOMING_RECOGNISER: ${RECOGNISER-whisper}
      SLU_PLUGIN_WYOMING_FALLBACK: ${FALLBACK:-}
      SLU_PLUGIN_WYOMING_SENTENCES: /custom_sentences
    volumes:
      - state:/var/lib/slu-stream
      # - /path/to/config/custom_sentences:/custom_sentences:ro
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  state:
