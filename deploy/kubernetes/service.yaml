# For Prometheus and the dashboard. Requests come through the broker.
apiVersion: v1
kind: Service
metadata:
  name: slu-stream
  labels: {app.kubernetes.io/name: slu-stream}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: slu-stream}
  ports:
    - {name: http, port: 9464, targetPort: http}
