# docs/operations.md tells how to answer each alert. Test with: promtool test rules alerts.test.yml
groups:
  - name: slu-stream
    rules:
      - alert: SluNoWorker
        expr: absent(slu_broker_connected == 1)
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No worker is connected to the broker."}
      - alert: SluWorkerDown
        expr: up{job="slu-stream"} == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "A worker does not answer scrapes."}
      - alert: SluNotReady
        expr: slu_ready == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "A worker is not ready; its /readyz says why."}
      - alert: SluRestarting
        expr: changes(process_start_time_seconds{job="slu-stream"}[15m]) > 3
        labels: {severity: warning}
        annotations: {summary: "A worker keeps restarting."}
      - alert: SluReconnecting
        expr: increase(slu_broker_connections_total[10m]) > 5
        labels: {severity: warning}
        annotations: {summary: "A worker keeps losing the broker."}
      - alert: SluPluginDown
        expr: slu_plugin_up == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "A plugin is not running; its worker's /status says why."}
      - alert: SluSlow
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(slu_request_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "One request in a hundred takes over half a second."}
      - alert: SluShedding
        expr: sum by (instance, code) (rate(slu_errors_total{code=~"overloaded|expired"}[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Requests are being turned away as overloaded or expired."}
      - alert: SluInternalErrors
        expr: increase(slu_errors_total{code="internal"}[10m]) > 0
        labels: {severity: warning}
        annotations: {summary: "A request made the worker fail."}
      - alert: SluResultsLost
        expr: increase(slu_unanswered_total{reason=~"result_refused|broker_behind"}[10m]) > 0
        labels: {severity: critical}
        annotations: {summary: "The broker does not take some results."}
      - alert: SluSwapRefused
        expr: increase(slu_swaps_total{outcome="refused"}[30m]) > 0
        labels: {severity: warning}
        annotations: {summary: "A changed file was refused, and the old one still serves."}
      - alert: SluModelsDiffer
        expr: count(count by (model) (slu_model_info)) > 1
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "Workers serve different models."}
      - alert: SluQuestionsUnavailable
        expr: >-
          sum by (instance) (rate(slu_questions_total{status="unavailable"}[5m]))
          / sum by (instance) (rate(slu_questions_total[5m])) > 0.2
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Over a fifth of questions cannot reach the store."}
      - alert: SluManyRejected
        expr: >-
          sum(increase(slu_requests_total{status="rejected"}[1h])) / sum(increase(slu_requests_total[1h])) > 0.5
          and sum(increase(slu_requests_total[1h])) > 50
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "Over half of the requests are not understood."}
