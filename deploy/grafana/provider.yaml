apiVersion: 1
providers:
  - name: slu-stream
    type: file
    options:
      path: /etc/grafana/dashboards
