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
        # Under any other job name, a worker is a target that has given our metrics within a day.
        expr: >-
          up == 0 and on (job, instance) (up{job="slu-stream"} or last_over_time(slu_build_info[1d]))
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "A worker does not answer scrapes."}
      - alert: SluWorkerGone
        # Discovery by DNS or by pod drops a dead worker, and its `up` with it. The least count of an earlier
        # ten minutes leaves out the extra pod of a rolling update.
        expr: >-
          (count(up and on (job, instance) last_over_time(slu_build_info[1d])) or vector(0))
          < min_over_time(count(slu_build_info)[10m:1m] offset 20m)
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "There are fewer workers than twenty minutes ago."}
      - alert: SluNotReady
        expr: slu_ready == 0
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "A worker is not ready; its /readyz says why."}
      - alert: SluRestarting
        expr: changes(process_start_time_seconds[15m]) > 3 and on (job, instance) last_over_time(slu_build_info[15m])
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
      - alert: SluProblem
        expr: slu_problems > 0
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "A worker has a standing problem; the top of its dashboard says which."}
      - alert: SluSlow
        expr: >-
          histogram_quantile(0.99, sum by (instance, kind, le)
            (rate(slu_served_seconds_bucket{kind=~"command|question"}[5m]))) > 0.5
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
