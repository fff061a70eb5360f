# kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [deployment.yaml, service.yaml, autoscaler.yaml]

images:
  - name: slu-stream
    newName: slu-stream # where you pushed the image
    newTag: 0.1.0

configMapGenerator:
  - name: slu-stream
    files: [slu-stream.toml]
