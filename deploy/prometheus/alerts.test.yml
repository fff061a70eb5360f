# Each alert is silent at the first time and firing at the second.
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - interval: 1m
    input_series:
      - {series: 'slu_broker_connected{instance="a"}', values: 0x20}
      - {series: 'slu_broker_connected{instance="b"}', values: 1x9 0x10}
    alert_rule_test:
      - {alertname: SluNoWorker, eval_time: 9m, exp_alerts: []}
      - alertname: SluNoWorker
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: "No worker is connected to the broker."}

  - interval: 1m
    input_series:
      - {series: 'up{job="slu-stream", instance="a"}', values: 1 0 1x7 0x10}
      - {series: 'up{job="pods", instance="b"}', values: 0x20}
      - {series: 'up{job="pods", instance="c"}', values: 1x4 0x15}
      - {series: 'slu_build_info{job="pods", instance="c"}', values: 1x4 stale}
    alert_rule_test:
      - {alertname: SluWorkerDown, eval_time: 3m, exp_alerts: []}
      - alertname: SluWorkerDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: warning, job: slu-stream, instance: a}
            exp_annotations: {summary: "A worker does not answer scrapes."}
          - exp_labels: {severity: warning, job: pods, instance: c}
            exp_annotations: {summary: "A worker does not answer scrapes."}

  # c replaces a, with an overlap; later b dies and leaves discovery.
  - interval: 1m
    input_series:
      - {series: 'up{job="pods", instance="a"}', values: 1x16 stale}
      - {series: 'slu_build_info{job="pods", instance="a"}', values: 1x16 stale}
      - {series: 'up{job="pods", instance="b"}', values: 1x50 stale}
      - {series: 'slu_build_info{job="pods", instance="b"}', values: 1x50 stale}
      - {series: 'up{job="pods", instance="c"}', values: _x14 1x50}
      - {series: 'slu_build_info{job="pods", instance="c"}', values: _x14 1x50}
      - {series: 'up{job="pods", instance="no-worker"}', values: _x50 1x14}
    alert_rule_test:
      - {alertname: SluWorkerGone, eval_time: 37m, exp_alerts: []}
      - alertname: SluWorkerGone
        eval_time: 55m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "There are fewer workers than twenty minutes ago."}

  - interval: 1m
    input_series:
      - {series: 'slu_problems{instance="a"}', values: 1x5 0x3 2x15}
    alert_rule_test:
      - {alertname: SluProblem, eval_time: 12m, exp_alerts: []}
      - alertname: SluProblem
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations: {summary: "A worker has a standing problem; the top of its dashboard says which."}

  - interval: 1m
    input_series:
      - {series: 'slu_ready{instance="a"}', values: 0 1x8 0x10}
    alert_rule_test:
      - {alertname: SluNotReady, eval_time: 3m, exp_alerts: []}
      - alertname: SluNotReady
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations: {summary: "A worker is not ready; its /readyz says why."}

  - interval: 1m
    input_series:
      - {series: 'process_start_time_seconds{job="pods", instance="a"}', values: 1x4 2x4 3+1x10}
      - {series: 'slu_build_info{job="pods", instance="a"}', values: 1x20}
      - {series: 'process_start_time_seconds{job="pods", instance="no-worker"}', values: 1+1x20}
    alert_rule_test:
      - {alertname: SluRestarting, eval_time: 9m, exp_alerts: []}
      - alertname: SluRestarting
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning, job: pods, instance: a}
            exp_annotations: {summary: "A worker keeps restarting."}

  - interval: 1m
    input_series:
      - {series: 'slu_broker_connections_total{instance="a"}', values: 1x4 2x4 3+3x10}
    alert_rule_test:
      - {alertname: SluReconnecting, eval_time: 9m, exp_alerts: []}
      - alertname: SluReconnecting
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations: {summary: "A worker keeps losing the broker."}

  - interval: 1m
    input_series:
      - {series: 'slu_plugin_up{instance="a", plugin="wyoming"}', values: 0 0 1x7 0x10}
      - {series: 'slu_plugin_up{instance="a", plugin="hermes"}', values: 1x20}
    alert_rule_test:
      - {alertname: SluPluginDown, eval_time: 1m, exp_alerts: []}
      - alertname: SluPluginDown
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: critical, instance: a, plugin: wyoming}
            exp_annotations: {summary: "A plugin is not running; its worker's /status says why."}

  - interval: 1m
    input_series:
      - {series: 'slu_served_seconds_bucket{instance="a", kind="command", le="0.5"}', values: 0+100x14 1490+90x20}
      - {series: 'slu_served_seconds_bucket{instance="a", kind="command", le="1.0"}', values: 0+100x35}
      - {series: 'slu_served_seconds_bucket{instance="a", kind="command", le="+Inf"}', values: 0+100x35}
    alert_rule_test:
      - {alertname: SluSlow, eval_time: 14m, exp_alerts: []}
      - alertname: SluSlow
        eval_time: 30m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a, kind: command}
            exp_annotations: {summary: "One request in a hundred takes over half a second."}

  - interval: 1m
    input_series:
      - {series: 'slu_errors_total{instance="a", code="overloaded"}', values: 0 0 5x8 6+9x10}
      - {series: 'slu_errors_total{instance="a", code="bad_request"}', values: 0+9x20}
    alert_rule_test:
      - {alertname: SluShedding, eval_time: 9m, exp_alerts: []}
      - alertname: SluShedding
        eval_time: 19m
        exp_alerts:
          - exp_labels: {severity: critical, instance: a, code: overloaded}
            exp_annotations: {summary: "Requests are being turned away as overloaded or expired."}

  - interval: 1m
    input_series:
      - {series: 'slu_errors_total{instance="a", code="internal"}', values: 0x9 1x10}
    alert_rule_test:
      - {alertname: SluInternalErrors, eval_time: 9m, exp_alerts: []}
      - alertname: SluInternalErrors
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a, code: internal}
            exp_annotations: {summary: "A request made the worker fail."}

  - interval: 1m
    input_series:
      - {series: 'slu_unanswered_total{instance="a", reason="result_refused"}', values: 0x9 1x10}
      - {series: 'slu_unanswered_total{instance="a", reason="superseded"}', values: 0+9x20}
    alert_rule_test:
      - {alertname: SluResultsLost, eval_time: 9m, exp_alerts: []}
      - alertname: SluResultsLost
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: critical, instance: a, reason: result_refused}
            exp_annotations: {summary: "The broker does not take some results."}

  - interval: 1m
    input_series:
      - {series: 'slu_swaps_total{instance="a", outcome="refused"}', values: 0x9 1x10}
      - {series: 'slu_swaps_total{instance="a", outcome="swapped"}', values: 0+1x20}
    alert_rule_test:
      - {alertname: SluSwapRefused, eval_time: 9m, exp_alerts: []}
      - alertname: SluSwapRefused
        eval_time: 11m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a, outcome: refused}
            exp_annotations: {summary: "A changed file was refused, and the old one still serves."}

  - interval: 1m
    input_series:
      - {series: 'slu_model_info{instance="a", model="old"}', values: 1x45}
      - {series: 'slu_model_info{instance="b", model="old"}', values: 1x19 stale}
      - {series: 'slu_model_info{instance="b", model="new"}', values: _x20 1x25}
    alert_rule_test:
      - {alertname: SluModelsDiffer, eval_time: 19m, exp_alerts: []}
      - alertname: SluModelsDiffer
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Workers serve different models."}

  - interval: 1m
    input_series:
      - {series: 'slu_questions_total{instance="a", status="answered"}', values: 0+10x25}
      - {series: 'slu_questions_total{instance="a", status="unavailable"}', values: 0+1x9 20+10x15}
    alert_rule_test:
      - {alertname: SluQuestionsUnavailable, eval_time: 9m, exp_alerts: []}
      - alertname: SluQuestionsUnavailable
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, instance: a}
            exp_annotations: {summary: "Over a fifth of questions cannot reach the store."}

  - interval: 1m
    input_series:
      - {series: 'slu_requests_total{instance="a", status="ok"}', values: 0x90}
      - {series: 'slu_requests_total{instance="a", status="rejected"}', values: 0 1 2x38 10+5x50}
    alert_rule_test:
      - {alertname: SluManyRejected, eval_time: 39m, exp_alerts: []}
      - alertname: SluManyRejected
        eval_time: 80m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Over half of the requests are not understood."}
