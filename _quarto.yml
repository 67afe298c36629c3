project:
  type: website
  render: ["**/*.ipynb", "!checks/"]

format:
  html:
    theme: cosmo
    css: styles.css
    toc: true
    html-math-method: mathml
    code-overflow: wrap
    grid:
      body-width: 1000px

website:
  navbar:
    background: primary
    search: true
  page-navigation: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Tutorials
        contents:
          - tutorials/train.ipynb
      - section: Text
        contents:
          - text/00_messages.ipynb
          - text/01_normalising.ipynb
          - text/02_labels.ipynb
          - text/03_tables.ipynb
          - text/04_datasets.ipynb
          - text/05_reading.ipynb
          - text/06_tokens.ipynb
          - text/07_language.ipynb
          - text/08_words.ipynb
          - text/09_trec.ipynb
      - section: Models
        contents:
          - models/10_registry.ipynb
          - models/11_encoder.ipynb
          - models/12_word_lstm.ipynb
          - models/13_hilstm.ipynb
          - models/14_highway.ipynb
          - models/15_attlstm.ipynb
          - models/16_plain.ipynb
      - section: Training
        contents:
          - training/20_blocks.ipynb
          - training/21_losses.ipynb
          - training/22_recipes.ipynb
          - training/23_learners.ipynb
          - training/24_fine_tuning.ipynb
          - training/25_onnx_export.ipynb
          - training/26_calibration.ipynb
          - training/27_from_scratch.ipynb
      - section: Prediction
        contents:
          - runtime/30_folder.ipynb
          - runtime/31_onnx_backend.ipynb
          - runtime/32_torch_backend.ipynb
          - runtime/33_predictor.ipynb
      - section: Interfaces
        contents:
          - app/40_metrics.ipynb
          - app/41_estimator.ipynb
          - app/42_commands.ipynb
          - app/43_cli.ipynb
          - app/44_public_names.ipynb
      - section: Experiments
        contents:
          - experiments/50_runner.ipynb
          - experiments/51_peers.ipynb
          - experiments/52_accuracy_study.ipynb
          - experiments/53_accuracy.ipynb
          - experiments/54_ablation_study.ipynb
          - experiments/55_ablation.ipynb
          - experiments/56_fair_test.ipynb
          - experiments/57_speed_study.ipynb
          - experiments/58_speed.ipynb
          - experiments/59_display.ipynb
      - section: Reference
        contents:
          - reference/files.ipynb
          - reference/contributing.ipynb

metadata-files: [nbdev.yml]
