global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # The rules and the Grafana dashboard rely on this job name.
  - job_name: slu-stream
    # Under compose, `worker` resolves to every replica. For one host, use instead:
    #   static_configs: [{targets: ["127.0.0.1:9464"]}]
    dns_sd_configs:
      - names: [worker]
        type: A
        port: 9464
