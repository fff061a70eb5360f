apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: slu-stream
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: slu-stream}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    # A worker saturates at about one core, which is what it requests.
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: slu-stream
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: slu-stream}
