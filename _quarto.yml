project:
  type: website
  render: ["**/*.ipynb", "reference/*.md", "!checks/"]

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
          - tutorials/answer_types.ipynb
          - tutorials/train.ipynb
          - tutorials/unlabelled.ipynb
          - tutorials/fast.ipynb
          - tutorials/architecture.ipynb
      - section: Reference
        contents:
          - reference/api.ipynb
          - reference/commands.ipynb
          - reference/files.ipynb
          - reference/model_folder.ipynb
          - reference/limits.ipynb
          - reference/built_in.ipynb
          - reference/changelog.md
          - reference/contributing.md
      - section: Results
        contents:
          - experiments/71_leaderboard.ipynb
          - experiments/53_accuracy.ipynb
          - experiments/67_fast.ipynb
          - experiments/68_trust.ipynb
          - experiments/65_discovery.ipynb
          - experiments/58_speed.ipynb
      - section: The papers
        contents:
          - experiments/72_findings.ipynb
          - experiments/55_ablation.ipynb
          - experiments/56_fair_test.ipynb
          - experiments/64_latent.ipynb
          - experiments/61_comparison.ipynb
          - experiments/62_vietnamese.ipynb
      - section: Text
        contents:
          - text/00_messages.ipynb
          - text/01_normalising.ipynb
          - text/02_labels.ipynb
          - text/02a_files.ipynb
          - text/03_tables.ipynb
          - text/03a_formats.ipynb
          - text/03b_writing.ipynb
          - text/04_datasets.ipynb
          - text/05_reading.ipynb
          - text/06_tokens.ipynb
          - text/07_language.ipynb
          - text/08_words.ipynb
          - text/08a_word_inputs.ipynb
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
          - models/17_fnn.ipynb
          - models/18_cnn.ipynb
          - models/19_recurrent.ipynb
          - models/19a_components.ipynb
          - models/19b_mixture.ipynb
          - models/19c_student.ipynb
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
          - training/28_vectors.ipynb
          - training/29_comparative.ipynb
          - training/29a_mixture.ipynb
          - training/29b_vocabulary.ipynb
          - training/29c_copies.ipynb
          - training/29d_distillation.ipynb
      - section: Prediction
        contents:
          - runtime/30_folder.ipynb
          - runtime/30a_threads.ipynb
          - runtime/31_onnx_backend.ipynb
          - runtime/32_torch_backend.ipynb
          - runtime/32a_trust.ipynb
          - runtime/32b_explanation.ipynb
          - runtime/33_predictor.ipynb
          - runtime/34_machine_code.ipynb
          - runtime/34a_layout.ipynb
          - runtime/34b_intrinsics.ipynb
          - runtime/35_kernel.ipynb
          - runtime/36_pieces.ipynb
          - runtime/37_fast_backend.ipynb
      - section: Interfaces
        contents:
          - app/40_metrics.ipynb
          - app/41_estimator.ipynb
          - app/42_commands.ipynb
          - app/42a_streams.ipynb
          - app/42b_predict_command.ipynb
          - app/43_cli.ipynb
          - app/44_public_names.ipynb
          - app/45_discovery.ipynb
          - app/46_audit.ipynb
          - app/47_report.ipynb
          - app/48_address.ipynb
      - section: Methods
        contents:
          - experiments/50_runner.ipynb
          - experiments/59_display.ipynb
          - experiments/59a_curves.ipynb
          - experiments/59b_timing.ipynb
          - experiments/51_peers.ipynb
          - experiments/52_accuracy_study.ipynb
          - experiments/66_fast_study.ipynb
          - experiments/66a_labels_study.ipynb
          - experiments/64a_discovery_study.ipynb
          - experiments/70_leaderboard_study.ipynb
          - experiments/54_ablation_study.ipynb
          - experiments/63_latent_study.ipynb
          - experiments/60_comparison_study.ipynb
          - experiments/57_speed_study.ipynb
          - experiments/57a_paper_speed.ipynb
          - experiments/57b_fast_speed.ipynb
          - experiments/57c_feature_speed.ipynb
          - experiments/69_built_in.ipynb

metadata-files: [nbdev.yml]
