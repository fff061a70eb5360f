# The Home Assistant add-on. It is at the root because the Supervisor can build only from what lies
# in this file's folder. Dockerfile, DOCS.md and translations/ belong to it too.
name: slu-stream
slug: slu_stream
version: "0.1.0"
description: Speech-to-text and a conversation agent for Assist that know your home
arch: [amd64, aarch64]
homeassistant: "2026.6.0"
homeassistant_api: true
discovery: [wyoming]
ports:
  10600/tcp: null # Home Assistant reaches it on the Supervisor's own network
  9464/tcp: null # the dashboard, which listens only if there is an http_token
watchdog: tcp://[HOST]:10600
timeout: 30
map:
  - type: homeassistant_config # for custom_sentences/; nothing smaller can be mapped
    read_only: true
backup_exclude: ["*_slu_stream/cache"]
options:
  recogniser: whisper
schema:
  recogniser: list(whisper|tiny.en|small.en|tiny|small|none)
  fallback: str?
  threshold: float(0,1)?
  http_token: password?
  keep_utterances: int(0,1000)?
