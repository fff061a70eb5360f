global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # Any job name will do. With this one, a worker that has never answered counts as down too.
  - job_name: slu-stream
    # Under compose, `worker` resolves to every replica. For one host, use instead:
    #   static_configs: [{targets: ["127.0.0.1:9464"]}]
    dns_sd_configs:
      - names: [worker]
        type: A
        port: 9464
