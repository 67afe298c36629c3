name: Tools
description: Python, Java and Quarto, which .ci/run needs.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v5
      with:
        python-version-file: .python-version
    - uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: 17
    - uses: quarto-dev/quarto-actions/setup@v2
      with:
        version: 1.9.38
