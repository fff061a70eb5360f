apiVersion: apps/v1
kind: Deployment
metadata:
  name: slu-stream
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: slu-stream}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0} # a group without members loses requests
  template:
    metadata:
      labels: {app.kubernetes.io/name: slu-stream}
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9464"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: worker
          image: slu-stream
          args: [serve, --config, /etc/slu-stream/slu-stream.toml]
          ports:
            - {name: http, containerPort: 9464}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 5
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests: {cpu: "1", memory: 768Mi}
            limits: {memory: 2Gi} # during a swap, two models or two graphs are loaded
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: settings, mountPath: /etc/slu-stream, readOnly: true}
            - {name: secrets, mountPath: /run/secrets/slu-stream, readOnly: true}
            - {name: state, mountPath: /var/lib/slu-stream}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: settings
          configMap: {name: slu-stream}
        - name: secrets
          secret: {secretName: slu-stream, optional: true}
        - name: state
          emptyDir: {}
        - name: tmp
          emptyDir: {}
