format: 1
scene: hold.yaml
vary: {force: [4, 8, 12, 16]}
