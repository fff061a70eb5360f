# docker compose -f deploy/compose/compose.yaml up --build
# The broker takes anyone, so every port is published on loopback only.
name: slu-stream

services:
  mosquitto:
    image: eclipse-mosquitto:2.0.20
    restart: unless-stopped
    ports: ["127.0.0.1:1883:1883"]
    volumes:
      - ./mosquitto.conf:/mosquitto/config/mosquitto.conf:ro
      - ../mosquitto/tuning.conf:/mosquitto/config/conf.d/tuning.conf:ro
      - mosquitto:/mosquitto/data

  worker:
    build:
      context: ../..
      dockerfile: deploy/container/Dockerfile
    restart: unless-stopped
    depends_on: [mosquitto]
    deploy:
      replicas: 2
    environment:
      SLU_BROKER: mqtt://mosquitto:1883
      SLU_GROUP: workers
      # SLU_MODEL: /models/intent.model
    # Mount the folder and not the file, or a renamed file is never seen.
    # volumes: ["./models:/models:ro"]
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  prometheus:
    image: prom/prometheus:v2.53.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ../prometheus:/etc/prometheus:ro
      - prometheus:/prometheus

  grafana:
    image: grafana/grafana:11.1.0
    restart: unless-stopped
    depends_on: [prometheus]
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/slu-stream.json
    volumes:
      - ../grafana/datasource.yaml:/etc/grafana/provisioning/datasources/prometheus.yaml:ro
      - ../grafana/provider.yaml:/etc/grafana/provisioning/dashboards/slu-stream.yaml:ro
      - ../grafana/slu-stream.json:/etc/grafana/dashboards/slu-stream.json:ro

volumes:
  mosquitto:
  prometheus:
