project:
  output-dir: _docs

website:
  title: "qc_nb"
  site-url: "/"
  description: "A question classifier, written as a book of notebooks"
  repo-branch: main
  repo-url: ""

format-links:
  - html
  - format: commonmark
    text: Markdown
