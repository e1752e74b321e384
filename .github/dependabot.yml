version: 2
updates:
  - package-ecosystem: npm
    directory: /web
    schedule:
      interval: monthly
    groups:
      runtime:
        patterns: ["@pyscript/core", "pyodide"]
      trystero:
        patterns: ["@trystero-p2p/*"]
  - package-ecosystem: pip
    directory: /
    schedule:
      interval: monthly
    ignore:
      # See requirements-dev.txt.
      - dependency-name: hypothesis
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
